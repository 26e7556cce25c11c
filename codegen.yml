# Types the operations of the command line, the tests and the web pages. Run `npm run schema`.
schema: schema.graphql
config:
  useTypeImports: true
  strictScalars: true
  scalars:
    Date: string
    DateTimeISO: string
    JSONObject: Record<string, unknown>
    JSON: unknown
generates:
  src/cli/operations.generated.ts:
    documents: src/cli/*.graphql
    plugins: [typescript-operations, typed-document-node]
  test/support/operations.generated.ts:
    documents: test/**/*.graphql
    plugins: [typescript-operations, typed-document-node]
  web/api/operations.generated.ts:
    documents: web/*/operations.graphql
    plugins: [typescript-operations, typed-document-node]
