import { StrictMode } from "react";
import { hydrateRoot } from "react-dom/client";
import { App } from "./components/App.js";

hydrateRoot(
  document.getElementById("root") as HTMLElement,
  <StrictMode>
    <App />
  </StrictMode>,
);
