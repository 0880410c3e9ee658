<!-- Sets the money sign of both shows. An install from an earlier release can also go back to the two signs that it had. -->
<script lang="ts">
  import type { Value } from '../../messages/message';
  import { EARLIER_MONEY, MONEY_SIGNS, moneyOf } from '../../messages/money';
  import Choice from '../controls/Choice.svelte';
  import { app } from '../state/app.svelte';
  import { t } from '../words/words.svelte';

  const { settings } = $derived(app.lobby);
  const chosen = $derived(moneyOf(settings)?.sign ?? EARLIER_MONEY);
  const options = $derived.by(() => {
    const { regionMoney, moneySign } = settings;
    const signs = [regionMoney?.sign, ...MONEY_SIGNS, moneyOf(settings)?.sign].filter(
      (sign) => sign !== undefined,
    );
    const earlier: [string, Value][] = moneySign
      ? [[EARLIER_MONEY, t('settings.earlierMoney', { sign: moneySign })]]
      : [];
    return [...earlier, ...[...new Set(signs)].map((sign): [string, Value] => [sign, sign])];
  });
</script>

<Choice
  label={t('settings.moneySign')}
  {options}
  bind:value={() => chosen, (money) => app.changeSettings({ money })}
/>
