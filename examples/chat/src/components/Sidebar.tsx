import { useThreads } from "@runwire/client/react";
import { type MouseEvent, type ReactNode, useEffect, useRef } from "react";
import { changeDraft, EMPTY } from "../draft.js";
import { newRoute, pathOf, type Route } from "../route.js";
import { cookieFor, USERS, userOf } from "../users.js";
import { Icon, IconButton } from "./Icon.js";

/** The server has the conversations. The browser's copy is for a message that has not reached it yet. */
export const AGENT = { url: "/agent", storageKey: "runwire-chat" };

type Props = { user: string; currentId: string; go(route: Route): void };

/** On a narrow screen it is a popover, which the browser opens and closes. */
export function Sidebar({ user, currentId, go }: Props): ReactNode {
  const list = useThreads(AGENT);
  const nav = useRef<HTMLElement>(null);

  function open(event: MouseEvent, route: Route): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    nav.current?.hidePopover();
    go(route);
  }

  async function remove(id: string, title: string): Promise<void> {
    if (!confirm(`Delete “${title}”?`) || !(await list.remove(id))) return;
    changeDraft(`${user}/${id}`, EMPTY);
    if (location.pathname === pathOf({ id, isNew: false })) go(newRoute());
  }

  return (
    <nav id="conversations" popover="auto" aria-label="Conversations" ref={nav}>
      <div className="heading">
        <h2>Conversations</h2>
        <IconButton icon="close" label="Close" popoverTarget="conversations" />
      </div>
      <button type="button" onClick={(event) => open(event, newRoute())}>
        <Icon name="plus" /> New chat
      </button>
      <div className="threads">
        <ul>
          {list.threads.map(({ id, title: given }) => {
            const [route, title] = [{ id, isNew: false }, given || "Untitled"];
            return (
              <li key={id}>
                <a
                  href={pathOf(route)}
                  title={title}
                  aria-current={id === currentId && "page"}
                  onClick={(event) => open(event, route)}
                >
                  {title}
                </a>
                <IconButton icon="trash" label={`Delete “${title}”`} onClick={() => remove(id, title)} />
              </li>
            );
          })}
        </ul>
        {list.error && <p role="alert">The list could not be brought up to date.</p>}
        {!list.error && !list.isLoading && list.threads.length === 0 && <p>None yet</p>}
        {list.hasMore && (
          <button type="button" className="quiet" onClick={() => list.loadMore()}>
            Show older
          </button>
        )}
      </div>
      <Account user={user} />
    </nav>
  );
}

function Account({ user }: { user: string }): ReactNode {
  // All tabs share the cookie, so another may have changed the user.
  useEffect(() => {
    function check(): void {
      if (userOf(document.cookie) !== user) location.replace("/");
    }
    addEventListener("focus", check);
    return () => removeEventListener("focus", check);
  }, [user]);

  function signIn(name: string): void {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is too new to rely on.
    document.cookie = cookieFor(name);
    location.assign("/");
  }

  return (
    <label className="account">
      Signed in as
      <select value={user} onChange={(event) => signIn(event.target.value)}>
        {USERS.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </label>
  );
}
