// Writes JUnit XML, for `check` and `conformance`.
import { type Markup, markup } from "./markup.js";

/** A case with none of `error`, `failure` and `skipped` passed. The first line of each is its summary. */
export interface JunitCase {
  name: string;
  failure?: string;
  error?: string;
  skipped?: string;
}

export interface JunitSuite {
  name: string;
  cases: readonly JunitCase[];
}

const ENDINGS = ["error", "failure", "skipped"] as const;
type Ending = (typeof ENDINGS)[number];

function endingOf(item: JunitCase): Ending | undefined {
  return ENDINGS.find((ending) => item[ending] !== undefined);
}

function counts(cases: readonly JunitCase[]): Markup {
  const count = (ending: Ending): number => cases.filter((item) => endingOf(item) === ending).length;
  return markup`tests="${cases.length}" failures="${count("failure")}" errors="${count("error")}" skipped="${count("skipped")}"`;
}

function testcase(suite: string, item: JunitCase): Markup {
  const ending = endingOf(item);
  const text = ending && item[ending];
  const body = ending && markup`<${ending} message="${text?.split("\n")[0]}">${text}</${ending}>`;
  return markup`    <testcase classname="${suite}" name="${item.name}">${body}</testcase>\n`;
}

function testsuite({ name, cases }: JunitSuite): Markup {
  return markup`  <testsuite name="${name}" ${counts(cases)}>\n${cases.map((item) => testcase(name, item))}  </testsuite>\n`;
}

/** The JUnit XML that CI systems read. */
export function junit(suites: readonly JunitSuite[]): string {
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites ${counts(suites.flatMap((suite) => suite.cases))}>
${suites.map(testsuite)}</testsuites>
`.toString();
}
