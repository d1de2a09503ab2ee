// A `throw` here would never run, because the importer's named imports are checked first and fail with "no such
// export". A missing module is reported before that, by runtimes and bundlers alike, and they quote its name.
export * from "Runwire was not built when it was installed. Run `npm run pack` in a clone, and install the runwire.tgz that it makes.";
