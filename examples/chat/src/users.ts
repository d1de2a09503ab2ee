// The demo has two accounts and no passwords. In a real application, the user comes from a checked session.
import { parse, serialize } from "cookie";

export const USERS = ["Guest 1", "Guest 2"] as const;

export function userOf(cookies: string | null): string {
  const { "chat-user": name } = parse(cookies ?? "");
  return USERS.find((user) => user === name) ?? USERS[0];
}

export function cookieFor(user: string): string {
  return serialize("chat-user", user, { path: "/", sameSite: "strict", maxAge: 365 * 24 * 60 * 60 });
}
