<script lang="ts">
  import icon from './icon.svg';
</script>

<img src={icon} alt="" draggable="false" />

<style>
  img {
    display: block;
    width: 1.45em;
    height: 1.45em;
  }
</style>
