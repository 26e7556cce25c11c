import { writeFileSync } from 'node:fs';
import { lexicographicSortSchema, printSchema } from 'graphql';
import { apiSchema } from '../resolvers/build-schema.js';

const header = '# Generated from src/schema and src/resolvers by `npm run schema`.\n\n';
writeFileSync('schema.graphql', `${header}${printSchema(lexicographicSortSchema(apiSchema()))}\n`);
