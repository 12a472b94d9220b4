import type { JSX } from 'preact';
import { Layout } from '../shell/layout.js';

export function View(): JSX.Element {
  return (
    <Layout isBench stage={null}>
      {null}
    </Layout>
  );
}
