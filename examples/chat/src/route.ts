// Which conversation the address names. The server and the page read it alike.
import { useEffect, useState } from "react";

export interface Route {
  id: string;
  /** Nothing has been sent in it, so its address is still `/`. */
  isNew: boolean;
}

export function newRoute(): Route {
  return { id: crypto.randomUUID(), isNew: true };
}

export function routeOf(path: string): Route | undefined {
  if (path === "/") return newRoute();
  const id = /^\/c\/([\w-]+)$/.exec(path)?.[1];
  return id === undefined ? undefined : { id, isNew: false };
}

export function pathOf({ id, isNew }: Route): string {
  return isNew ? "/" : `/c/${id}`;
}

export function useRoute(first: Route): [Route, (next: Route) => void] {
  const [route, setRoute] = useState(first);
  useEffect(() => {
    const follow = (): void => setRoute(routeOf(location.pathname) ?? newRoute());
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);

  function go(next: Route): void {
    const isSamePlace = next.id === route.id || (next.isNew && route.isNew);
    history[isSamePlace ? "replaceState" : "pushState"](null, "", pathOf(next));
    setRoute(next);
  }
  return [route, go];
}
