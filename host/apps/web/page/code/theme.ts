// The editor's colours.
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const RAISED = '#1d2734';

export const THEME = [
  EditorView.theme(
    {
      '&.cm-editor': { height: '100%', backgroundColor: '#0b1017', fontSize: 'var(--code-size)' },
      '&.cm-focused': { outline: 'none' },
      '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.55' },
      '.cm-content': { caretColor: 'var(--focus)' },
      '.cm-gutters': { backgroundColor: '#0b1017', color: '#74869b', border: 'none' },
      '.cm-activeLine, .cm-activeLineGutter': { backgroundColor: '#ffffff0b' },
      '.cm-tooltip, .cm-panels': { backgroundColor: RAISED, color: 'var(--text)' },
      '.cm-tooltip': { border: '1px solid #39485b', borderRadius: '6px' },
      '.cm-tooltip-autocomplete ul li[aria-selected]': { backgroundColor: '#12604a' },
      '.cm-tooltip.cm-tooltip-autocomplete > ul': { fontFamily: 'var(--mono)' },
      '.cm-completionDetail': { color: '#b5c2d0', fontStyle: 'normal', marginLeft: '0' },
      // CodeMirror's own marks are data: pictures, which the page's policy forbids.
      '.cm-lintRange.cm-lintRange': {
        backgroundImage: 'none',
        backgroundColor: 'color-mix(in srgb, var(--mark) 25%, transparent)',
        textDecoration: 'underline wavy var(--mark)',
      },
      '.cm-lint-marker.cm-lint-marker': {
        content: 'normal',
        width: '0.7em',
        height: '0.7em',
        margin: '0.2em auto',
        borderRadius: '50%',
        backgroundColor: 'var(--mark)',
      },
      '.cm-lintRange-error, .cm-lint-marker-error': { '--mark': '#ff5238' },
      '.cm-lintRange-warning, .cm-lint-marker-warning': { '--mark': '#ffc46b' },
    },
    { dark: true },
  ),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.comment, color: '#8a9db3' },
      { tag: tags.keyword, color: '#d3a4ff' },
      { tag: tags.string, color: '#6fe6b9' },
      { tag: [tags.number, tags.bool, tags.null], color: '#ffc46b' },
      { tag: [tags.typeName, tags.className], color: '#ff9fae' },
      { tag: tags.propertyName, color: '#b9d9ff' },
      {
        tag: [tags.function(tags.variableName), tags.function(tags.propertyName)],
        color: '#6fc1ff',
      },
    ]),
  ),
];
