// Stands in for the `runwire` command where the package was installed without its build.

console.error(
  "Runwire was not built when it was installed. Run `npm run pack` in a clone, and install the runwire.tgz that it makes.",
);
process.exitCode = 2;
