<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>Bots</name>
    <message>
        <source>Reaction Matrix</source>
        <translation>Matriz de Reações</translation>
    </message>
    <message>
        <source>Learns how you answer its last move.</source>
        <translation>Aprende como você reage à última jogada dela.</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aleatório</translation>
    </message>
    <message>
        <source>Rolls a die: there is nothing to read.</source>
        <translation>Joga um dado: não há padrão para descobrir.</translation>
    </message>
    <message>
        <source>Always Rock</source>
        <translation>Sempre Pedra</translation>
    </message>
    <message>
        <source>For practice: plays Rock every time.</source>
        <translation>Para treinar: joga pedra todas as vezes.</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>Ciclo</translation>
    </message>
    <message>
        <source>For practice: plays each move in turn.</source>
        <translation>Para treinar: faz as jogadas em ordem, uma de cada vez.</translation>
    </message>
</context>
<context>
    <name>Finish</name>
    <message>
        <source>Last round: %1</source>
        <translation>Última rodada: %1</translation>
    </message>
</context>
<context>
    <name>Launcher</name>
    <message>
        <source>Rock, paper, scissors against an opponent that shows how it reads your mind.</source>
        <translation>Pedra, papel e tesoura contra um adversário que mostra como lê a sua mente.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Mostra esta ajuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Mostra a versão.</translation>
    </message>
    <message>
        <source>Speak this language for this run.</source>
        <translation>Usa este idioma nesta execução.</translation>
    </message>
    <message>
        <source>Fix the bots&apos; dice. Matches are then marked as assisted.</source>
        <translation>Fixa os sorteios dos robôs. As partidas ficam marcadas como “com ajuda”.</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation>Argumento inesperado: &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Unknown language &apos;%1&apos;. Use en or pt_BR.</source>
        <translation>Idioma desconhecido: &apos;%1&apos;. Use en ou pt_BR.</translation>
    </message>
    <message>
        <source>The seed must be a whole number from 0 to %1, not &apos;%2&apos;.</source>
        <translation>A semente deve ser um número inteiro de 0 a %1, e não &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>Jokenpo needs a graphical desktop, and neither DISPLAY nor WAYLAND_DISPLAY is set.</source>
        <translation>O Jokenpô precisa de um ambiente gráfico, mas nem DISPLAY nem WAYLAND_DISPLAY estão definidos.</translation>
    </message>
    <message>
        <source>Try &apos;jokenpo --help&apos;.</source>
        <translation>Tente &apos;jokenpo --help&apos;.</translation>
    </message>
</context>
<context>
    <name>MatchText</name>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jogador %1</translation>
    </message>
    <message>
        <source>Round %L1 of %L2</source>
        <translation>Rodada %L1 de %L2</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Rodada %L1</translation>
    </message>
    <message numerus="yes">
        <source>first to %Ln win(s)</source>
        <translation>
            <numerusform>até %Ln vitória</numerusform>
            <numerusform>até %Ln vitórias</numerusform>
        </translation>
    </message>
    <message>
        <source>Score: %1 %2, %3 %4</source>
        <translation>Placar: %1 %2, %3 %4</translation>
    </message>
    <message>
        <source>The round is a tie</source>
        <translation>Rodada empatada</translation>
    </message>
    <message>
        <source>You win the round</source>
        <translation>Você vence a rodada</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 vence a rodada</translation>
    </message>
    <message>
        <source>The match is a draw</source>
        <translation>A partida terminou empatada</translation>
    </message>
    <message>
        <source>You win the match!</source>
        <translation>Você venceu a partida!</translation>
    </message>
    <message>
        <source>%1 wins the match!</source>
        <translation>%1 venceu a partida!</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln rodada</numerusform>
            <numerusform>%Ln rodadas</numerusform>
        </translation>
    </message>
    <message>
        <source>longest streak: %L1</source>
        <translation>maior sequência: %L1</translation>
    </message>
    <message>
        <source>no ties</source>
        <translation>nenhum empate</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tie(s)</source>
        <translation>
            <numerusform>%Ln empate</numerusform>
            <numerusform>%Ln empates</numerusform>
        </translation>
    </message>
    <message>
        <source>Bot against bot</source>
        <translation>Robô contra robô</translation>
    </message>
    <message>
        <source>Make your move</source>
        <translation>Hora de jogar</translation>
    </message>
    <message>
        <source>Click a hand, or press 1 to %1</source>
        <translation>Clique em uma mão ou tecle de 1 a %1</translation>
    </message>
    <message>
        <source>Use your own keys, or take turns with the mouse</source>
        <translation>Cada um nas suas teclas, ou revezem o mouse</translation>
    </message>
    <message>
        <source>Start them off, or step through round by round</source>
        <translation>Dê a largada ou avance rodada por rodada</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>Esperando %1</translation>
    </message>
</context>
<context>
    <name>MindText</name>
    <message>
        <source>What Reaction Matrix would expect</source>
        <translation>O que a Matriz de Reações esperaria</translation>
    </message>
    <message>
        <source>The mind of %1</source>
        <translation>%1 por dentro</translation>
    </message>
    <message>
        <source>What it expected you to play</source>
        <translation>O que o robô esperava de você</translation>
    </message>
    <message>
        <source>What it expects you to play</source>
        <translation>O que o robô espera de você</translation>
    </message>
    <message>
        <source>exploring, %L1 of %L2</source>
        <translation>explorando, %L1 de %L2</translation>
    </message>
    <message>
        <source>Your reactions</source>
        <translation>Suas reações</translation>
    </message>
    <message>
        <source>Reactions of %1</source>
        <translation>Reações de %1</translation>
    </message>
    <message>
        <source>it played ↓  you replied →</source>
        <translation>ele jogou ↓  você reagiu →</translation>
    </message>
    <message>
        <source>No guesses yet</source>
        <translation>Nenhum palpite ainda</translation>
    </message>
    <message>
        <source>Guessed %1 of %2 right: %3 (chance: %4)</source>
        <translation>Acertou %1 de %2: %3 (ao acaso: %4)</translation>
    </message>
    <message>
        <source>In round 1 there is nothing to go on.</source>
        <translation>Na rodada 1 não há nenhuma pista.</translation>
    </message>
    <message>
        <source>No reply to %1 has been counted yet.</source>
        <translation>Nenhuma reação a %1 até agora.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln time(s) in %1</source>
        <translation>
            <numerusform>%Ln vez em %1</numerusform>
            <numerusform>%Ln vezes em %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln time(s) each in %1</source>
        <translation>
            <numerusform>%Ln vez cada, em %1</numerusform>
            <numerusform>%Ln vezes cada, em %1</numerusform>
        </translation>
    </message>
    <message>
        <source>After its %1, you played %2 %3.</source>
        <translation>Depois que ele jogou %1, você jogou %2 %3.</translation>
    </message>
    <message>
        <source>After facing %1, %2 played %3 %4.</source>
        <translation>Depois de enfrentar %1, %2 jogou %3 %4.</translation>
    </message>
    <message>
        <source>Still %1, so it picked %2 at random.</source>
        <translation>Ainda %1: sorteou %2.</translation>
    </message>
    <message>
        <source>Of its safest replies, %1 was likeliest to win.</source>
        <translation>Entre as respostas mais seguras, %1 tinha mais chance de vencer.</translation>
    </message>
    <message>
        <source>It drew %1 from equally good replies.</source>
        <translation>Sorteou %1 entre respostas igualmente boas.</translation>
    </message>
    <message>
        <source>It is %1, so it plays at random.</source>
        <translation>Ainda %1: vai jogar ao acaso.</translation>
    </message>
    <message>
        <source>Of its safest replies, %1 is likeliest to win.</source>
        <translation>Entre as respostas mais seguras, %1 tem mais chance de vencer.</translation>
    </message>
    <message>
        <source>No reply is better, so it plays at random.</source>
        <translation>Nenhuma resposta é melhor: vai jogar ao acaso.</translation>
    </message>
    <message>
        <source>It draws lots between %1.</source>
        <translation>Vai sortear entre %1.</translation>
    </message>
    <message>
        <source>%1 itself makes no forecast.</source>
        <translation>%1 não faz previsões.</translation>
    </message>
    <message>
        <source>The safest reply was %1.</source>
        <translation>A resposta mais segura era %1.</translation>
    </message>
    <message>
        <source>%1 was its safest reply, at %2 risk of losing.</source>
        <translation>%1 era a resposta mais segura: %2 de risco de perder.</translation>
    </message>
    <message>
        <source>%1 is its safest reply, at %2 risk of losing.</source>
        <translation>%1 é a resposta mais segura: %2 de risco de perder.</translation>
    </message>
    <message>
        <source>faced ↓  replied →</source>
        <translation>enfrentou ↓  reagiu →</translation>
    </message>
    <message>
        <source>No reply stands out.</source>
        <translation>Nenhuma resposta se destaca.</translation>
    </message>
</context>
<context>
    <name>RoundCounter</name>
    <message>
        <source>assisted</source>
        <translation>com ajuda</translation>
    </message>
</context>
<context>
    <name>Seal</name>
    <message>
        <source>Next move
sealed</source>
        <translation>Próxima jogada
lacrada</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Já escolheu</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Scissors cut Paper</source>
        <translation>Tesoura corta papel</translation>
    </message>
    <message>
        <source>Paper covers Rock</source>
        <translation>Papel cobre pedra</translation>
    </message>
    <message>
        <source>Rock crushes Scissors</source>
        <translation>Pedra quebra tesoura</translation>
    </message>
    <message>
        <source>Rock crushes Lizard</source>
        <translation>Pedra esmaga lagarto</translation>
    </message>
    <message>
        <source>Lizard poisons Spock</source>
        <translation>Lagarto envenena Spock</translation>
    </message>
    <message>
        <source>Spock smashes Scissors</source>
        <translation>Spock quebra tesoura</translation>
    </message>
    <message>
        <source>Scissors decapitate Lizard</source>
        <translation>Tesoura decapita lagarto</translation>
    </message>
    <message>
        <source>Lizard eats Paper</source>
        <translation>Lagarto come papel</translation>
    </message>
    <message>
        <source>Paper disproves Spock</source>
        <translation>Papel refuta Spock</translation>
    </message>
    <message>
        <source>Spock vaporizes Rock</source>
        <translation>Spock vaporiza pedra</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Pedra</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>Tesoura</translation>
    </message>
    <message>
        <source>Lizard</source>
        <translation>Lagarto</translation>
    </message>
    <message>
        <source>Spock</source>
        <translation>Spock</translation>
    </message>
    <message>
        <source>%1 against %1</source>
        <translation>%1 contra %1</translation>
    </message>
</context>
<context>
    <name>jokenpo::ArenaView</name>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
</context>
<context>
    <name>jokenpo::BeatsDiagram</name>
    <message>
        <source>Diagram: an arrow runs from each move to the moves that it beats</source>
        <translation>Diagrama: de cada jogada sai uma seta para as jogadas que ela vence</translation>
    </message>
</context>
<context>
    <name>jokenpo::ForecastBars</name>
    <message>
        <source>Forecast</source>
        <translation>Previsão</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>acaso</translation>
    </message>
    <message>
        <source>played</source>
        <translation>jogou</translation>
    </message>
</context>
<context>
    <name>jokenpo::ForecastChart</name>
    <message>
        <source>Forecast, round by round</source>
        <translation>Previsão, rodada a rodada</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Rodada %L1</translation>
    </message>
    <message>
        <source>Mean of rounds %L1 to %L2</source>
        <translation>Média das rodadas %L1 a %L2</translation>
    </message>
    <message>
        <source>exploring</source>
        <translation>exploração</translation>
    </message>
</context>
<context>
    <name>jokenpo::FormulaExplorer</name>
    <message>
        <source>Player 1 (p)</source>
        <translation>Jogador 1 (p)</translation>
    </message>
    <message>
        <source>Player 2 (q)</source>
        <translation>Jogador 2 (q)</translation>
    </message>
    <message>
        <source>Each move has a number, and every round is decided by rounding
f = sin(π/12 · (q − p) · ((q − p)² + 5))</source>
        <translation>Cada jogada tem um número, e a rodada é decidida arredondando
f = sen(π/12 · (q − p) · ((q − p)² + 5))</translation>
    </message>
    <message>
        <source>Each move has a number, and every round is decided by the sign of
f = sin(2π · (q − p) / 5)</source>
        <translation>Cada jogada tem um número, e a rodada é decidida pelo sinal de
f = sen(2π · (q − p) / 5)</translation>
    </message>
    <message>
        <source>player %1 wins</source>
        <translation>o jogador %1 vence</translation>
    </message>
    <message>
        <source>it is a tie</source>
        <translation>dá empate</translation>
    </message>
    <message>
        <source>q − p = %1, so f = %2 and %3: %4.</source>
        <translation>q − p = %1, então f = %2 e %3: %4.</translation>
    </message>
</context>
<context>
    <name>jokenpo::FormulaPlot</name>
    <message>
        <source>The formula&apos;s curve</source>
        <translation>A curva da fórmula</translation>
    </message>
    <message>
        <source>player 1 wins</source>
        <translation>jogador 1 vence</translation>
    </message>
    <message>
        <source>tie</source>
        <translation>empate</translation>
    </message>
    <message>
        <source>player 2 wins</source>
        <translation>jogador 2 vence</translation>
    </message>
</context>
<context>
    <name>jokenpo::KeyTable</name>
    <message>
        <source>Against a bot</source>
        <translation>Contra um robô</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>Jogador 1</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>Jogador 2</translation>
    </message>
</context>
<context>
    <name>jokenpo::MainMenu</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jogo</translation>
    </message>
    <message>
        <source>&amp;New match</source>
        <translation>&amp;Nova partida</translation>
    </message>
    <message>
        <source>&amp;End match</source>
        <translation>&amp;Encerrar partida</translation>
    </message>
    <message>
        <source>Reaction Matrix &amp;warm-up…</source>
        <translation>&amp;Fase de exploração da Matriz de Reações…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Sair</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jogar</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Regras</translation>
    </message>
    <message>
        <source>&amp;System theme</source>
        <translation>Tema do &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>Tema &amp;claro</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>Tema &amp;escuro</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>Reduzir &amp;animações</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;System language</source>
        <translation>Idioma do &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Como jogar</translation>
    </message>
    <message>
        <source>&amp;About Jokenpo</source>
        <translation>&amp;Sobre o Jokenpô</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Sobre o &amp;Qt</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Fase de exploração</translation>
    </message>
    <message>
        <source>Rounds in which the Reaction Matrix plays at random
while it learns (0 for none, %1 by default):</source>
        <translation>Rodadas em que a Matriz de Reações joga ao acaso
enquanto aprende (0 para nenhuma; o padrão é %1):</translation>
    </message>
    <message>
        <source>About Jokenpo</source>
        <translation>Sobre o Jokenpô</translation>
    </message>
    <message>
        <source>Jokenpo %1</source>
        <translation>Jokenpô %1</translation>
    </message>
    <message>
        <source>Rock, paper, scissors against an opponent that shows you how it reads your mind.

A bot seals its move before you throw, and sees only the rounds already played.</source>
        <translation>Pedra, papel e tesoura contra um adversário que mostra como lê a sua mente.

O robô lacra a jogada antes de você jogar e só vê as rodadas que já aconteceram.</translation>
    </message>
</context>
<context>
    <name>jokenpo::MainWindow</name>
    <message>
        <source>Jokenpo</source>
        <translation>Jokenpô</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>End match</source>
        <translation>Encerrar</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Nova partida</translation>
    </message>
</context>
<context>
    <name>jokenpo::MatchBar</name>
    <message>
        <source>vs</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Match length</source>
        <translation>Duração da partida</translation>
    </message>
    <message>
        <source>Best of</source>
        <translation>Melhor de</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rodadas</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Jogo livre</translation>
    </message>
    <message>
        <source>Number of rounds</source>
        <translation>Número de rodadas</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Pontuação</translation>
    </message>
    <message>
        <source>Simple scoring</source>
        <translation>Pontuação simples</translation>
    </message>
    <message>
        <source>Streak scoring</source>
        <translation>Vitórias consecutivas</translation>
    </message>
    <message>
        <source>A best-of match always uses simple scoring.</source>
        <translation>“Melhor de” sempre usa a pontuação simples.</translation>
    </message>
</context>
<context>
    <name>jokenpo::MindPanel</name>
    <message>
        <source>Forecast, round by round</source>
        <translation>Previsão, rodada a rodada</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>after I throw</source>
        <translation>depois de jogar</translation>
    </message>
    <message>
        <source>before I throw</source>
        <translation>antes de jogar</translation>
    </message>
    <message>
        <source>Looking before you throw marks the match as assisted.</source>
        <translation>Ver antes de jogar marca a partida como “com ajuda”.</translation>
    </message>
    <message numerus="yes">
        <source>This match is too short for a warm-up of %Ln round(s).</source>
        <translation>
            <numerusform>A partida é curta demais para %Ln rodada de exploração.</numerusform>
            <numerusform>A partida é curta demais para %Ln rodadas de exploração.</numerusform>
        </translation>
    </message>
    <message>
        <source>Skip it</source>
        <translation>Pular</translation>
    </message>
    <message>
        <source>Cut to %L1</source>
        <translation>Reduzir a %L1</translation>
    </message>
    <message>
        <source>Moves of</source>
        <translation>Jogadas de</translation>
    </message>
    <message>
        <source>Mind of</source>
        <translation>Mente de</translation>
    </message>
</context>
<context>
    <name>jokenpo::MovePad</name>
    <message>
        <source>%1 has chosen.</source>
        <translation>%1 já escolheu.</translation>
    </message>
    <message>
        <source>With the mouse: %1 chooses, and %2 looks away.</source>
        <translation>Com o mouse: %1 escolhe e %2 olha para o outro lado.</translation>
    </message>
    <message>
        <source>Pass to %1</source>
        <translation>Passar para %1</translation>
    </message>
</context>
<context>
    <name>jokenpo::PendingNotice</name>
    <message>
        <source>Your changes apply to the next match.</source>
        <translation>As mudanças valem para a próxima partida.</translation>
    </message>
    <message>
        <source>Start it now</source>
        <translation>Começar agora</translation>
    </message>
    <message>
        <source>Undo changes</source>
        <translation>Desfazer</translation>
    </message>
</context>
<context>
    <name>jokenpo::PlayPage</name>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
</context>
<context>
    <name>jokenpo::ReactionHeatMap</name>
    <message>
        <source>Reaction matrix</source>
        <translation>Matriz de reações</translation>
    </message>
    <message>
        <source>After %1: %2.</source>
        <translation>Depois de %1: %2.</translation>
    </message>
</context>
<context>
    <name>jokenpo::RoundStrip</name>
    <message>
        <source>Recent rounds</source>
        <translation>Últimas rodadas</translation>
    </message>
    <message>
        <source>The latest rounds will line up here</source>
        <translation>As últimas rodadas vão aparecer aqui</translation>
    </message>
    <message>
        <source>T</source>
        <comment>one letter for a tie</comment>
        <translation>E</translation>
    </message>
    <message>
        <source>W</source>
        <comment>one letter for a win</comment>
        <translation>V</translation>
    </message>
    <message>
        <source>L</source>
        <comment>one letter for a loss</comment>
        <translation>D</translation>
    </message>
</context>
<context>
    <name>jokenpo::RulesPage</name>
    <message>
        <source>Who beats whom</source>
        <translation>Quem vence quem</translation>
    </message>
    <message>
        <source>The formula that decides</source>
        <translation>A fórmula que decide</translation>
    </message>
    <message>
        <source>Scoring and length</source>
        <translation>Pontuação e duração</translation>
    </message>
    <message>
        <source>Simple</source>
        <translation>Simples</translation>
    </message>
    <message>
        <source>The winner of a round gets 1 point.</source>
        <translation>Quem vence a rodada ganha 1 ponto.</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Consecutivas</translation>
    </message>
    <message>
        <source>A win gives +1, the second in a row +2 ★, and every later one +3 ★★. A loss gives −1. A tie gives 0 and ends both streaks.</source>
        <translation>Uma vitória vale +1, a segunda seguida +2 ★ e as demais +3 ★★. Derrota vale −1. Empate vale 0 e zera as duas sequências.</translation>
    </message>
    <message>
        <source>Best of N</source>
        <translation>Melhor de N</translation>
    </message>
    <message>
        <source>Win more than half of N rounds. Ties do not count.</source>
        <translation>Vença mais da metade de N rodadas. Empates não contam.</translation>
    </message>
    <message>
        <source>N rounds</source>
        <translation>N rodadas</translation>
    </message>
    <message>
        <source>The higher score wins. Ties count as rounds.</source>
        <translation>Vence o maior placar. Empates contam como rodadas.</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Jogo livre</translation>
    </message>
    <message>
        <source>The higher score wins when you end the match.</source>
        <translation>Vence o maior placar quando você encerra a partida.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
</context>
<context>
    <name>jokenpo::SeatPicker</name>
    <message>
        <source>Person</source>
        <translation>Pessoa</translation>
    </message>
    <message>
        <source>Plays by mouse or keyboard. Type a name if you like.</source>
        <translation>Joga com o mouse ou o teclado. Digite um nome, se quiser.</translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation>Lugar %1</translation>
    </message>
    <message>
        <source>Name in seat %1</source>
        <translation>Nome no lugar %1</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>Digite um nome</translation>
    </message>
</context>
<context>
    <name>jokenpo::VariantSwitch</name>
    <message>
        <source>Lizard &amp;&amp; Spock</source>
        <translation>Lagarto e Spock</translation>
    </message>
</context>
<context>
    <name>jokenpo::WatchControls</name>
    <message>
        <source>One round</source>
        <translation>Uma rodada</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message numerus="yes">
        <source>Speed: %Ln round(s) a second</source>
        <translation>
            <numerusform>Velocidade: %Ln rodada por segundo</numerusform>
            <numerusform>Velocidade: %Ln rodadas por segundo</numerusform>
        </translation>
    </message>
</context>
</TS>
