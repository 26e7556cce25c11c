import { createTransport } from '@graphiql/toolkit';
import { GraphiQL } from 'graphiql';
import 'graphiql/setup-workers/vite';
import 'graphiql/style.css';
import { fetchSignedIn } from '../api/request.js';
import { socket } from '../api/socket.js';
import { renderSignedIn } from '../session/signed-in.js';
import { Announcements } from '../ui/announcements.js';

const examples = import.meta.glob<string>('./examples/*.graphql', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const tabs = Object.values(examples).map((query) => ({ query }));

const transport = createTransport({
  url: '/graphql',
  supportedMethods: ['POST'],
  fetch: fetchSignedIn,
  subscriptionClient: socket,
});

void renderSignedIn(({ subject }) => (
  <main className="explorer">
    <GraphiQL
      transport={transport}
      defaultTabs={tabs}
      // A socket has no headers, so one typed here would change the caller of only some operations.
      isHeadersEditorEnabled={false}
      // Variables can hold a student's answers, which must not outlast the sign-in.
      storage={sessionStorage}
      brand={<a href="/">Student aid · {subject}</a>}
    />
    <Announcements />
  </main>
));
