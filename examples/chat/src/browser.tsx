import { StrictMode } from "react";
import { hydrateRoot } from "react-dom/client";
import { App } from "./components/App.js";

const root = document.getElementById("root") as HTMLElement;

hydrateRoot(
  root,
  <StrictMode>
    <App {...JSON.parse(root.dataset.visit as string)} />
  </StrictMode>,
);
