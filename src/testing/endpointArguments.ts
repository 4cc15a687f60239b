import ts from 'typescript';
import { seal } from '../api/sealed';

const { TypeFlags, SymbolFlags } = ts;

/** Values of a type: enough that each choice is made once, and each optional field is both there and left out. */
function samplesOf(checker, type, depth = 0) {
  const inner = (part) => (depth > 5 ? [{}] : samplesOf(checker, part, depth + 1));
  const name = type.getSymbol()?.name;
  if (type.isUnion()) return type.types.flatMap((part) => samplesOf(checker, part, depth));
  if (type.flags & (TypeFlags.Undefined | TypeFlags.Void | TypeFlags.Null | TypeFlags.Never))
    return [undefined];
  if (type.isLiteral()) return [type.value];
  if (type.flags & TypeFlags.StringLike) return ['sample'];
  if (type.flags & TypeFlags.NumberLike) return [1];
  if (type.flags & TypeFlags.BooleanLike) return [checker.typeToString(type) === 'true'];
  if (type.getCallSignatures().length > 0) return [() => undefined];
  if (checker.isArrayType(type)) return [inner(checker.getTypeArguments(type)[0]).slice(-1)];
  if (name === 'Blob' || name === 'File') return [new File([''], 'sample')];
  if (name === 'Sealed') return inner(checker.getTypeArguments(type)[0]).map(seal);

  const fields = type.getProperties().map((field) => {
    const values = inner(checker.getTypeOfSymbol(field)).filter((value) => value !== undefined);
    return { name: field.name, values, isOptional: field.flags & SymbolFlags.Optional };
  });
  const choices = Math.max(1, ...fields.map(({ values }) => values.length));
  const sample = (some, at) =>
    Object.fromEntries(some.map(({ name, values }) => [name, values[at % values.length]]));
  return [fields.filter(({ isOptional }) => !isOptional), fields].flatMap((some) =>
    Array.from({ length: choices }, (_, at) => sample(some, at)),
  );
}

/** For each endpoint that these files build, arguments made from the type that it declares. */
export function endpointArguments(files) {
  const program = ts.createProgram(files, {
    ...{ strict: true, types: [], lib: ['lib.es2024.d.ts', 'lib.dom.d.ts'] },
    ...{ module: ts.ModuleKind.Preserve, moduleResolution: ts.ModuleResolutionKind.Bundler },
  });
  const checker = program.getTypeChecker();
  const found = {};
  function visit(node) {
    const call = ts.isPropertyAssignment(node) && node.initializer;
    if (call && ts.isCallExpression(call) && /^build\.\w+$/.test(call.expression.getText()))
      found[node.name.getText()] = samplesOf(checker, checker.getTypeFromTypeNode(call.typeArguments[1]));
    else ts.forEachChild(node, visit);
  }
  for (const file of files) visit(program.getSourceFile(file));
  return found;
}
