<!--
  Shows how a file was read (its sheet, separator, header row and columns), and lets the user change each of these.
-->
<script lang="ts">
  import {
    COLUMN_ROLES,
    KEY_KINDS,
    type ColumnRole,
    type Guidance,
    type KeyKind,
    type Layout,
    type Preview,
  } from '../../../../contract/packs';
  import { message, type Message } from '../../../../messages/message';
  import Field from '../../../controls/Field.svelte';
  import Select from '../../../controls/Select.svelte';
  import { t } from '../../../words/words.svelte';

  interface Props {
    reading: Preview | null;
    refusal: Message | null;
    guidance: Guidance;
    onguide: (guidance: Guidance) => void;
  }
  const { reading, refusal, guidance, onguide }: Props = $props();
  const SEPARATORS = { '\t': 'tab', ',': 'comma', ';': 'semicolon' } as const;
  const HEADER_ROWS_OFFERED = 20;

  /**
   * The layout of the last successful reading. It is kept when a change finds nothing, so that the controls stay and
   * the user can undo it.
   */
  let layout: Layout | undefined = $state.raw();
  $effect.pre(() => void (layout = reading ? reading.layout : layout));
  let isOtherSeparator = $state(false);

  const separator = $derived(guidance.separator ?? layout?.separator ?? '');
  const foundNothing = $derived(
    refusal?.id === 'packFile.noQuestions' || refusal?.id === 'packFile.notUnderstood',
  );
  const isText = $derived(layout ? layout.separator !== undefined : foundNothing);
  const isOther = $derived(isOtherSeparator || !(separator in SEPARATORS));
  const asksKey = $derived(
    layout?.columns.some(({ role }) => role === 'key') === true || guidance.key !== undefined,
  );

  /**
   * Changes the separator or the sheet. That gives different columns, so only the encoding is kept from the earlier
   * guidance.
   */
  const startOver = (change: Guidance): void => onguide({ encoding: guidance.encoding, ...change });

  function setSeparator(picked: string): void {
    isOtherSeparator = picked === 'other';
    if (!isOtherSeparator) startOver({ separator: picked });
  }

  function setRole(column: number, role: ColumnRole): void {
    const canRepeat = role === 'choice' || role === 'unused';
    // Prefer the user's latest roles, because the layout is out of date while the file is being read again.
    const roles = guidance.columns ?? layout?.columns.map((other) => other.role) ?? [];
    const others = roles.map((other) => (other === role && !canRepeat ? 'unused' : other));
    onguide({ ...guidance, headerRow: layout?.headerRow, columns: others.with(column, role) });
  }

  const setKey = (key: KeyKind | ''): void => onguide({ ...guidance, key: key || undefined });
</script>

{#if asksKey}
  <Select
    label={t('packImport.key')}
    options={[
      ['', message('packImport.key.detected')],
      ...KEY_KINDS.map((key) => [key, message(`packImport.key.${key}`)] as const),
    ]}
    bind:value={() => guidance.key ?? layout?.key ?? '', setKey}
  />
{/if}
{#if layout && layout.sheets.length > 1}
  <Select
    label={t('packImport.sheet')}
    options={layout.sheets.map((name, index) => [index, name] as const)}
    bind:value={() => guidance.sheet ?? layout?.sheet ?? 0, (sheet) => startOver({ sheet })}
  />
{/if}
<div class="pair">
  {#if isText}
    <Select
      label={t('packImport.separator')}
      options={[
        ...Object.entries(SEPARATORS).map(
          ([sign, name]) => [sign, message(`packImport.separator.${name}`)] as const,
        ),
        ['other', message('packImport.separator.other')],
      ]}
      bind:value={() => (isOther ? 'other' : separator), setSeparator}
    />
    {#if isOther}
      <Field
        label={t('packImport.sign')}
        problem={null}
        bind:value={
          () => separator,
          (typed) => {
            isOtherSeparator = true;
            startOver({ separator: typed.slice(0, 20) });
          }
        }
      />
    {/if}
  {/if}
  {#if layout?.headerRow !== undefined && layout.columns.length > 0}
    <Select
      label={t('packImport.headerRow')}
      options={Array.from(
        { length: Math.max(HEADER_ROWS_OFFERED, layout.headerRow) + 1 },
        (_, row) =>
          [row, row === 0 ? message('packImport.noHeader') : message('packPlace.row', { row })] as const,
      )}
      bind:value={
        () => guidance.headerRow ?? layout?.headerRow ?? 0,
        (headerRow) => onguide({ ...guidance, columns: undefined, headerRow })
      }
    />
  {/if}
</div>
{#if layout && layout.columns.length > 0}
  <fieldset>
    <legend class="eyebrow">{t('packImport.columns')}</legend>
    {#each layout.columns as { heading, example, role }, column (column)}
      {#if heading || example}
        <div class="pair column">
          <p translate="no">
            <bdi>{heading || example}</bdi>
            {#if heading}<bdi class="muted">{example}</bdi>{/if}
          </p>
          <Select
            label={t('packImport.column', { number: column + 1 })}
            hideLabel
            options={COLUMN_ROLES.map((name) => [name, message(`packImport.role.${name}`)] as const)}
            bind:value={() => guidance.columns?.[column] ?? role, (picked) => setRole(column, picked)}
          />
        </div>
      {/if}
    {/each}
  </fieldset>
{/if}

<style>
  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.7rem;
    align-items: center;

    &:empty {
      display: none;
    }
  }
  fieldset {
    min-width: 0;
  }
  .column {
    position: relative;
    margin-top: 0.3rem;

    p {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      justify-items: start;
      font-size: 1rem;
      line-height: 1.25;
    }
  }
</style>
