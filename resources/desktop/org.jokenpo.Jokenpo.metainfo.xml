<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.jokenpo.Jokenpo</id>
  <name>Jokenpo</name>
  <name xml:lang="pt_BR">Jokenpô</name>
  <summary>Rock, paper, scissors against a mind reader</summary>
  <summary xml:lang="pt_BR">Pedra, papel e tesoura contra um leitor de mentes</summary>
  <description>
    <p>Play rock, paper, scissors against an opponent that shows you how it reads your mind: what it expected you to throw, and why. It seals each move before you throw, and lets you check the seal.</p>
    <p xml:lang="pt_BR">Jogue pedra, papel e tesoura contra um adversário que mostra como lê a sua mente: o que esperava que você jogasse, e por quê. Ele lacra cada jogada antes da sua e deixa você conferir o lacre.</p>
    <ul>
      <li>Bots that read your habits and remember you, or a friend at the same keyboard</li>
      <li xml:lang="pt_BR">Robôs que pegam suas manias e se lembram de você, ou um amigo no mesmo teclado</li>
      <li>Twelve challenges, a mystery bot every day, and a workshop to build your own</li>
      <li xml:lang="pt_BR">Doze desafios, um robô misterioso por dia e uma oficina para montar o seu</li>
      <li>Three moves, or five with Lizard and Spock</li>
      <li xml:lang="pt_BR">Três jogadas, ou cinco com Lagarto e Spock</li>
      <li>Replays of every match, and the habits that give you away</li>
      <li xml:lang="pt_BR">Reprise de todas as partidas e as manias que entregam você</li>
      <li>A room in which everybody plays at once, from their phones</li>
      <li xml:lang="pt_BR">Uma sala em que todo mundo joga ao mesmo tempo, pelo celular</li>
      <li>Tournaments for a class's bots, written in any language</li>
      <li xml:lang="pt_BR">Torneios para os robôs de uma turma, escritos em qualquer linguagem</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.jokenpo.Jokenpo.desktop</launchable>
  <provides>
    <binary>jokenpo</binary>
    <binary>jokenpo-cli</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <requires>
    <display_length compare="ge">540</display_length>
  </requires>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="0.3.0" date="2026-12-31"/>
    <release version="0.2.0" date="2026-12-29"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
