/** The built package, for tests that ask it what the app should show. */
export * from "../../bindings/javascript/dist/node.js";
