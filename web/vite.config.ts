import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [react()],
  build: {
    rolldownOptions: {
      input: ['index.html', 'graphiql.html'],
      // GraphiQL's dependencies carry directives such as "use client", which mean nothing here.
      checks: { moduleLevelDirective: false, pluginTimings: false },
    },
    reportCompressedSize: false,
    // GraphiQL's editor is this large, and only its own page loads it.
    chunkSizeWarningLimit: 5000,
  },
});
