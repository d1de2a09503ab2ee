/** Keeps the credentials of a URL out of error messages, which end up in the logs of CI. */

/** By pattern and up to the last `@`, because it is the URLs that do not parse which get quoted in errors. */
const USER_INFO = /(?<=:\/\/).+@|^[^\s/:]+:(?!\/\/).+@/s;
/** The query of something that has a host and a port, or a scheme. */
const QUERY = /(?<=^\S*:[/\d]\S*?\?).+/s;

/** Hides the user-info and the query of each command-line argument wherever `text` repeats them. */
export function withoutSecretsOf(args: readonly string[], text: string): string {
  let safe = text;
  for (const argument of args) {
    const userInfo = USER_INFO.exec(argument)?.[0];
    if (userInfo) safe = safe.replaceAll(userInfo, "***@");
    const query = QUERY.exec(argument)?.[0];
    if (query) safe = safe.replaceAll(`?${query}`, "?***");
  }
  return safe;
}
