// The demo has two accounts and no passwords. In a real application, the user comes from a checked session.

export const USERS = ["Guest 1", "Guest 2"] as const;

const YEAR_IN_SECONDS = 365 * 24 * 60 * 60;

function pairFor(user: string): string {
  return `chat-user=${encodeURIComponent(user)}`;
}

export function userOf(cookies: string | null): string {
  return USERS.find((user) => cookies?.split("; ").includes(pairFor(user))) ?? USERS[0];
}

export function cookieFor(user: string): string {
  return `${pairFor(user)}; Path=/; SameSite=Strict; Max-Age=${YEAR_IN_SECONDS}`;
}
