<script lang="ts">
  import { TEMPERAMENTS } from '../../../engine/deal/advisor/temperament';
  import { message } from '../../../messages/message';
  import Choice from '../../controls/Choice.svelte';
  import { app } from '../../state/app.svelte';
  import { t } from '../../words/words.svelte';
</script>

<Choice
  label={t('advisor.temperament')}
  hideLabel
  options={TEMPERAMENTS.map((temperament) => [temperament, message(`temperament.${temperament}`)] as const)}
  bind:value={() => app.lobby.player.remembered.temperament, (temperament) => app.remember({ temperament })}
/>
