// Compare a built package with the snapshot: javascript.mjs PACKAGE_FOLDER [--record].
//
// As in snapshot.py, each line is one promise, so an addition only adds lines. A parameter is
// written as "#1", an option as "#1.name", and a union takes a line for each of its types.
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { pathToFileURL } from "node:url";

const SNAPSHOT = new URL("javascript.txt", import.meta.url);
const REQUIRED = " (required)";

// The package's own compiler, where ./dev installs it.
const builder = new URL("../../build/web/bindings/javascript/", import.meta.url);
const compiler = pathToFileURL(createRequire(builder).resolve("typescript/sync"));
const { API, SymbolFlags } = await import(compiler.href);

/** List the exports, those of their namespaces, and the members of their classes and enums. */
function namesIn(space, prefix = "") {
  return Object.entries(space).flatMap(([key, value]) => {
    const name = prefix + key;
    if (Array.isArray(value)) return [name, ...value.map((member) => `${name} ${member}`)];
    if (typeof value === "object") return namesIn(value, `${name}.`);
    const members = Object.getOwnPropertyNames(value.prototype ?? {});
    return [name, ...members.filter((key) => key !== "constructor").map((key) => `${name}.${key}`)];
  });
}

/** Lists what the declarations promise. An input is something that a program supplies. */
class Types {
  #open = new Set();

  constructor(checker) {
    this.checker = checker;
  }

  *ofModule(module, prefix = "") {
    for (const exported of this.checker.getExportsOfModule(module)) {
      const isAlias = exported.flags & SymbolFlags.Alias;
      const symbol = isAlias ? this.checker.getAliasedSymbol(exported) : exported;
      const name = prefix + exported.name;
      if (symbol.flags & SymbolFlags.Type) yield `type ${name}`;
      if (symbol.flags & SymbolFlags.Module) yield* this.ofModule(symbol, `${name}.`);
      else if (symbol.flags & SymbolFlags.Class) yield* this.#ofClass(name, symbol);
      else if (symbol.flags & SymbolFlags.Value) {
        const type = this.checker.getTypeOfSymbol(symbol);
        if (!this.checker.isArrayLikeType(type)) yield* this.#of(name, type, false);
      }
    }
  }

  *#ofClass(name, symbol) {
    const statics = this.checker.getTypeOfSymbol(symbol);
    for (const signature of statics.getConstructSignatures()) {
      yield* this.#ofSignature(`new ${name}`, signature, false);
    }
    yield* this.#ofProperties(name, statics, false);
    yield* this.#ofProperties(name, this.checker.getDeclaredTypeOfSymbol(symbol), false);
  }

  *#ofSignature(name, signature, isInput) {
    yield `${name}()`;
    for (const [index, parameter] of signature.getParameters().entries()) {
      const place = `${name}() #${index + 1}`;
      const isOptional = this.checker.isOptionalParameter(parameter.valueDeclaration.resolve());
      if (!isInput && !isOptional) yield place + REQUIRED;
      yield* this.#of(place, this.checker.getTypeOfSymbol(parameter), !isInput);
    }
    yield* this.#of(`${name}() result`, signature.getReturnType(), isInput);
  }

  *#ofProperties(name, type, isInput) {
    for (const property of type.getProperties().filter(isOurs)) {
      if (/^(#|__[#@])/.test(property.name)) continue;
      const place = `${name}.${property.name}`;
      if (isInput && !(property.flags & SymbolFlags.Optional)) yield place + REQUIRED;
      yield* this.#of(place, this.checker.getTypeOfSymbol(property), isInput);
    }
  }

  *#of(name, type, isInput) {
    if (this.#open.has(type.id)) return;
    this.#open.add(type.id);
    if (type.isUnionType()) {
      for (const member of type.getTypes()) yield* this.#of(name, member, isInput);
    } else if (type.isObjectType() || type.isIntersectionType()) {
      yield* this.#ofObject(name, type, isInput);
    } else {
      yield `${name}: ${this.checker.typeToString(type)}`;
    }
    this.#open.delete(type.id);
  }

  *#ofObject(name, type, isInput) {
    const symbol = type.getSymbol();
    const isNamed = symbol && !symbol.name.startsWith("__");
    if (type.getCallSignatures().length > 0) {
      for (const call of type.getCallSignatures()) yield* this.#ofSignature(name, call, isInput);
    } else if (
      type.isTupleType() ||
      symbol?.flags & SymbolFlags.Class ||
      (isNamed && !isOurs(symbol))
    ) {
      yield `${name}: ${isNamed ? symbol.name : "tuple"}`;
      const parts = type.isTypeReference() ? this.checker.getTypeArguments(type) : [];
      for (const [index, part] of parts.entries()) {
        if (!part.isTypeParameter()) yield* this.#of(`${name}<${index + 1}>`, part, isInput);
      }
    } else {
      yield `${name}: object`;
      yield* this.#ofProperties(name, type, isInput);
    }
  }
}

function isOurs(symbol) {
  return symbol.declarations.some((declaration) => declaration.path.includes("/dist/"));
}

async function promisesOf(folder) {
  const file = (name) => path.resolve(folder, "dist", name);
  await import(pathToFileURL(file("node.js")).href);
  const names = namesIn(await import(pathToFileURL(file("manual.js")).href));
  const inCore = Object.keys(await import(pathToFileURL(file("core.js")).href));

  const api = new API();
  const options = { strict: true, types: [] };
  const [main, board] = [file("manual.d.ts"), file("board.d.ts")];
  const { checker } = api.createProgram([main, board], options).getProject();
  const types = [
    ...new Types(checker).ofModule(checker.getSymbolOfSourceFile(main)),
    ...new Types(checker).ofModule(checker.getSymbolOfSourceFile(board), "board/"),
  ];
  api.close();
  return new Set([...names, ...inCore.map((name) => `core/${name}`), ...types]);
}

/** List what has gone, and what an existing call or object newly demands. */
function breaks(promised, found) {
  const lost = [...promised].filter((line) => !found.has(line) && !line.endsWith(REQUIRED));
  const demanded = [...found].filter((line) => {
    const owner = line.match(/^(.*)(?: #\d+|\.\w+) \(required\)$/)?.[1];
    return !promised.has(line) && (promised.has(owner) || promised.has(`${owner}: object`));
  });
  return [...lost.map((line) => `lost: ${line}`), ...demanded.map((line) => `demanded: ${line}`)];
}

const [folder, flag] = process.argv.slice(2);
const promised = new Set(fs.readFileSync(SNAPSHOT, "utf8").trim().split("\n"));
const found = await promisesOf(folder);
const complaints = breaks(promised, found);
if (flag !== "--record") {
  const added = [...found].filter((line) => !promised.has(line));
  complaints.push(...added.map((line) => `new, for ./dev lock: ${line}`));
} else if (complaints.length === 0) {
  fs.writeFileSync(SNAPSHOT, `${[...found].sort().join("\n")}\n`);
}
for (const complaint of complaints) console.log(complaint);
process.exitCode = complaints.length > 0 ? 1 : 0;
