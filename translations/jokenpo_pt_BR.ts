<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>ArchiveProblem</name>
    <message>
        <source>“%1” is protected by a password.</source>
        <translation>“%1” está protegido por senha.</translation>
    </message>
    <message>
        <source>“%1” cannot be opened. Check its permissions.</source>
        <translation>“%1” não pode ser aberto. Verifique as permissões.</translation>
    </message>
    <message>
        <source>“%1” holds “%2”, which cannot be copied.</source>
        <translation>“%1” contém “%2”, que não pode ser copiado.</translation>
    </message>
    <message>
        <source>“%1” holds a path that leaves its folder: “%2”.</source>
        <translation>“%1” contém um caminho que sai da própria pasta: “%2”.</translation>
    </message>
    <message>
        <source>“%1” holds a link or a device, where only files and folders are allowed: “%2”.</source>
        <translation>“%1” contém um link ou um dispositivo, e só são aceitos arquivos e pastas: “%2”.</translation>
    </message>
    <message>
        <source>“%1” is larger than the limit of %2 MiB when unpacked.</source>
        <translation>“%1” passa do limite de %2 MiB depois de descompactado.</translation>
    </message>
    <message>
        <source>“%1” holds more than the limit of %2 files and folders.</source>
        <translation>“%1” passa do limite de %2 arquivos e pastas.</translation>
    </message>
    <message>
        <source>“%1” holds more than the limit of %2 submissions.</source>
        <translation>“%1” passa do limite de %2 entregas.</translation>
    </message>
    <message>
        <source>“%1” holds a path that is too long, or more than %2 levels deep: “%3”.</source>
        <translation>“%1” contém um caminho longo demais, ou com mais de %2 níveis: “%3”.</translation>
    </message>
    <message>
        <source>“%1” has archives nested more than %2 deep.</source>
        <translation>“%1” tem mais de %2 níveis de arquivos compactados, um dentro do outro.</translation>
    </message>
    <message>
        <source>“%1” is damaged or cut short, or is not an archive that can be read.</source>
        <translation>“%1” está danificado ou incompleto, ou não é um arquivo compactado que possa ser lido.</translation>
    </message>
    <message>
        <source>“%1” holds the work of several students. Enter it on its own.</source>
        <translation>“%1” contém trabalhos de vários alunos. Inscreva-o separadamente.</translation>
    </message>
    <message>
        <source>“%1” is compressed by a method that cannot be read here, such as Deflate64. Unpack it with another program, and add the folder or zip it again.</source>
        <translation>“%1” usa um método de compressão que não pode ser lido aqui, como o Deflate64. Descompacte com outro programa e adicione a pasta, ou compacte de novo.</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>Name a command: %1.</source>
        <translation>Informe um comando: %1.</translation>
    </message>
    <message>
        <source>Unknown command &apos;%1&apos;. The commands are: %2.</source>
        <translation>Comando desconhecido: &apos;%1&apos;. Os comandos são: %2.</translation>
    </message>
    <message>
        <source>&apos;bots&apos; takes no arguments.</source>
        <translation>&apos;bots&apos; não aceita argumentos.</translation>
    </message>
    <message>
        <source>&apos;match&apos; takes exactly two bots, not %1.</source>
        <translation>&apos;match&apos; precisa de exatamente dois robôs, e não %1.</translation>
    </message>
    <message>
        <source>&apos;tournament&apos; takes from 2 to %1 bots, not %2.</source>
        <translation>&apos;tournament&apos; aceita de 2 a %1 robôs, e não %2.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not &apos;%4&apos;.</source>
        <translation>--%1 aceita um número inteiro de %2 a %3, e não &apos;%4&apos;.</translation>
    </message>
    <message>
        <source>--%1 takes %2, not &apos;%3&apos;.</source>
        <translation>--%1 aceita %2, e não &apos;%3&apos;.</translation>
    </message>
    <message>
        <source>--bot takes a built-in bot that makes forecasts, not &apos;%1&apos;. They are: %2.</source>
        <translation>--bot aceita um robô do jogo que faça previsões, e não &apos;%1&apos;. São eles: %2.</translation>
    </message>
    <message>
        <source>&apos;analyze&apos; takes one game file.</source>
        <translation>&apos;analyze&apos; recebe um arquivo de partidas.</translation>
    </message>
    <message>
        <source>&apos;import&apos; takes one game file or more.</source>
        <translation>&apos;import&apos; recebe um ou mais arquivos de partidas.</translation>
    </message>
    <message>
        <source>&apos;export&apos; prints CSV and takes no arguments: jokenpo-cli export &gt; history.csv</source>
        <translation>&apos;export&apos; imprime CSV e não recebe argumentos: jokenpo-cli export &gt; historico.csv</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes one file.</source>
        <translation>&apos;%1&apos; recebe um arquivo.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not use --%2.</source>
        <translation>&apos;%1&apos; não usa --%2.</translation>
    </message>
    <message>
        <source>Try &apos;jokenpo-cli --help&apos;, or &apos;jokenpo-cli bots&apos; for the built-in bots.</source>
        <translation>Tente &apos;jokenpo-cli --help&apos;, ou &apos;jokenpo-cli bots&apos; para ver os robôs do jogo.</translation>
    </message>
    <message>
        <source>Try &apos;jokenpo-cli %1 --help&apos;.</source>
        <translation>Tente &apos;jokenpo-cli %1 --help&apos;.</translation>
    </message>
    <message>
        <source>%1 has no memory, so --remember changes nothing.</source>
        <translation>O robô %1 não tem memória, então --remember não muda nada.</translation>
    </message>
    <message>
        <source>--%1 takes a folder, not &apos;%2&apos;.</source>
        <translation>--%1 aceita uma pasta, e não &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>Give --sandbox or --no-sandbox, not both.</source>
        <translation>Use --sandbox ou --no-sandbox, e não as duas.</translation>
    </message>
    <message>
        <source>&apos;check&apos; takes one external bot or table bot, or several: files, exec: commands, folders or a class&apos;s zip.</source>
        <translation>&apos;check&apos; aceita um ou mais robôs externos ou de tabela: arquivos, comandos exec:, pastas ou o zip de uma turma.</translation>
    </message>
    <message>
        <source>&apos;compare&apos; takes the old bot, the new bot, and any opponents.</source>
        <translation>&apos;compare&apos; aceita o robô antigo, o robô novo e, se quiser, os adversários.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds %2 bots, and a version must be one.</source>
        <translation>&apos;%1&apos; tem %2 robôs, e cada versão deve ser um só.</translation>
    </message>
    <message>
        <source>&apos;compare&apos; takes at most %1 opponents, not %2.</source>
        <translation>&apos;compare&apos; aceita no máximo %1 adversários, e não %2.</translation>
    </message>
    <message>
        <source>JanKenPonManager plays %1 rounds and keeps each player from match to match. Add --like-jankenpon to do the same.</source>
        <translation>O JanKenPonManager joga %1 rodadas e mantém cada jogador de uma partida para a outra. Use --like-jankenpon para fazer igual.</translation>
    </message>
    <message>
        <source>The grade sheet is &apos;%1&apos;, and each entrant&apos;s page is in that folder.</source>
        <translation>A planilha de notas é &apos;%1&apos;, e a página de cada participante está nessa pasta.</translation>
    </message>
    <message>
        <source>--encoding takes a name such as windows-1252, ISO-8859-1 or UTF-16LE. &apos;%1&apos; is unknown here.</source>
        <translation>--encoding recebe um nome como windows-1252, ISO-8859-1 ou UTF-16LE. &apos;%1&apos; é desconhecido aqui.</translation>
    </message>
    <message>
        <source>--%1 needs --%2.</source>
        <translation>--%1 precisa de --%2.</translation>
    </message>
    <message>
        <source>None of these files is a bot.</source>
        <translation>Nenhum destes arquivos é um robô.</translation>
    </message>
    <message>
        <source>&apos;kit&apos; takes one folder.</source>
        <translation>&apos;kit&apos; recebe uma pasta.</translation>
    </message>
    <message>
        <source>The kit is in &apos;%1&apos;. Hand out that folder, and grade with the same rubric.</source>
        <translation>O kit está em &apos;%1&apos;. Distribua essa pasta e, ao corrigir, use a mesma rubrica.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Upload &apos;%1&apos; to Moodle as feedback files.</source>
        <translation>Envie &apos;%1&apos; ao Moodle como arquivos de feedback.</translation>
    </message>
    <message>
        <source>Upload &apos;%1&apos; to Moodle as the grading worksheet.</source>
        <translation>Envie &apos;%1&apos; ao Moodle como planilha de avaliação.</translation>
    </message>
    <message>
        <source>To replace those grades, add --replace-grades.</source>
        <translation>Para substituir essas notas, acrescente --replace-grades.</translation>
    </message>
</context>
<context>
    <name>AttemptText</name>
    <message>
        <source>Wins in the last %L1: %L2</source>
        <translation>Vitórias nas últimas %L1: %L2</translation>
    </message>
    <message>
        <source>You got me!</source>
        <translation>Você me pegou!</translation>
    </message>
    <message>
        <source>Well read</source>
        <translation>Leu direitinho</translation>
    </message>
    <message>
        <source>Not this time!</source>
        <translation>Não foi desta vez!</translation>
    </message>
    <message>
        <source>Care to try again?</source>
        <translation>Quer tentar de novo?</translation>
    </message>
    <message>
        <source>I have a trick</source>
        <translation>Eu tenho um truque</translation>
    </message>
    <message>
        <source>Can you find it?</source>
        <translation>Consegue descobrir?</translation>
    </message>
    <message>
        <source>No, no, no…</source>
        <translation>Não, não, não…</translation>
    </message>
    <message>
        <source>One more win and you have me</source>
        <translation>Mais uma e você me pega</translation>
    </message>
    <message>
        <source>Uh-oh</source>
        <translation>Xiii…</translation>
    </message>
    <message>
        <source>Are you on to me?</source>
        <translation>Você me descobriu?</translation>
    </message>
    <message>
        <source>You cracked it!</source>
        <translation>Você matou a charada!</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hint(s)</source>
        <translation>
            <numerusform>%Ln dica</numerusform>
            <numerusform>%Ln dicas</numerusform>
        </translation>
    </message>
    <message>
        <source>Surprise!</source>
        <translation>Surpresa!</translation>
    </message>
    <message>
        <source>Too few rounds left to pass</source>
        <translation>Não dá mais tempo de passar</translation>
    </message>
    <message>
        <source>%1 · rule %L2 of %L3</source>
        <translation>%1 · regra %L2 de %L3</translation>
    </message>
    <message>
        <source>Throws: %L1</source>
        <translation>Jogadas: %L1</translation>
    </message>
    <message>
        <source>par %L1</source>
        <translation>meta %L1</translation>
    </message>
    <message>
        <source>That&apos;s not it!</source>
        <translation>Não é isso!</translation>
    </message>
    <message>
        <source>That cost you %L1 throws</source>
        <translation>Isso custou %L1 jogadas</translation>
    </message>
    <message>
        <source>Count a little longer</source>
        <translation>Conte mais um pouco</translation>
    </message>
    <message>
        <source>I follow one rule. Name it.</source>
        <translation>Eu sigo uma regra. Qual é?</translation>
    </message>
    <message>
        <source>It starts after my first two moves</source>
        <translation>Ela começa na 3ª rodada</translation>
    </message>
    <message>
        <source>It starts now</source>
        <translation>Ela vale a partir de agora</translation>
    </message>
    <message>
        <source>Compare my move with the round before</source>
        <translation>Compare com a rodada anterior</translation>
    </message>
    <message>
        <source>Try the same move twice</source>
        <translation>Experimente repetir a jogada</translation>
    </message>
    <message>
        <source>I may look two rounds back</source>
        <translation>Posso olhar duas rodadas atrás</translation>
    </message>
    <message>
        <source>I have a habit</source>
        <translation>Eu tenho uma mania</translation>
    </message>
    <message>
        <source>One down!</source>
        <translation>Uma já foi!</translation>
    </message>
    <message>
        <source>One to go!</source>
        <translation>Só falta uma!</translation>
    </message>
    <message>
        <source>You cracked all three!</source>
        <translation>Você desvendou as três!</translation>
    </message>
    <message>
        <source>You called it!</source>
        <translation>Você acertou!</translation>
    </message>
    <message>
        <source>Out of throws</source>
        <translation>As jogadas acabaram</translation>
    </message>
    <message>
        <source>Three wrong calls</source>
        <translation>Três respostas erradas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln throw(s)</source>
        <translation>
            <numerusform>%Ln jogada</numerusform>
            <numerusform>%Ln jogadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln wrong call(s)</source>
        <translation>
            <numerusform>%Ln resposta errada</numerusform>
            <numerusform>%Ln respostas erradas</numerusform>
        </translation>
    </message>
    <message>
        <source>An “If” marks its rounds below</source>
        <translation>O “Se” marca as rodadas abaixo</translation>
    </message>
    <message>
        <source>My new favourite began in round %L1</source>
        <translation>Tenho outra favorita desde a rodada %L1</translation>
    </message>
    <message>
        <source>I have a favourite move</source>
        <translation>Tenho uma jogada favorita</translation>
    </message>
    <message>
        <source>For now, at least</source>
        <translation>Pelo menos por enquanto</translation>
    </message>
    <message numerus="yes">
        <source>Par is %Ln throw(s).</source>
        <translation>
            <numerusform>Meta: %Ln jogada.</numerusform>
            <numerusform>Meta: %Ln jogadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>It throws what is least likely to lose, and of two such moves the likelier to win.</source>
        <translation>Ele joga o que tem menos chance de perder e, no empate, o que tem mais de ganhar.</translation>
    </message>
    <message>
        <source>Now I play it safe</source>
        <translation>Agora eu não arrisco</translation>
    </message>
    <message>
        <source>My panel shows what I expect of you</source>
        <translation>Meu painel mostra o que espero de você</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>&apos;%1&apos; is not a file. Give the backup a file name.</source>
        <translation>&apos;%1&apos; não é um arquivo. Dê um nome de arquivo ao backup.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is the history itself. Choose another file.</source>
        <translation>&apos;%1&apos; é o próprio histórico. Escolha outro arquivo.</translation>
    </message>
    <message>
        <source>There is no file called &apos;%1&apos;.</source>
        <translation>Não existe um arquivo chamado &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>The one that it replaced is kept as %1</source>
        <translation>O anterior ficou guardado em %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a Jokenpo history, so nothing was restored. To add the games in a CSV file, import it.</source>
        <translation>&apos;%1&apos; não é um histórico do Jokenpô, então nada foi restaurado. Para acrescentar as partidas de um arquivo CSV, importe-o.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is damaged, so nothing was restored.</source>
        <translation>&apos;%1&apos; está danificado, então nada foi restaurado.</translation>
    </message>
    <message>
        <source>matches: %L1, tournaments: %L2</source>
        <translation>partidas: %L1, torneios: %L2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; already exists and is not a backup, so it was left alone. Choose another name.</source>
        <translation>&apos;%1&apos; já existe e não é um backup, então ficou como estava. Escolha outro nome.</translation>
    </message>
    <message>
        <source>Saved a backup as &apos;%1&apos; (%2).</source>
        <translation>Backup salvo em &apos;%1&apos; (%2).</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a folder. Choose the backup file in it.</source>
        <translation>&apos;%1&apos; é uma pasta. Escolha o arquivo de backup dentro dela.</translation>
    </message>
    <message>
        <source>Restored the history from &apos;%1&apos; (%2).</source>
        <translation>O histórico foi restaurado a partir de &apos;%1&apos; (%2).</translation>
    </message>
    <message numerus="yes">
        <source>The backup in &apos;%1&apos; was left alone, because the history lacks %Ln of its matches, challenges, tournaments and rooms. Choose another name. To bring that backup back, restore it.</source>
        <translation>
            <numerusform>O backup em &apos;%1&apos; ficou como estava, porque ele tem %Ln item (partida, desafio, torneio ou sala) que falta no histórico. Escolha outro nome. Para trazer esse backup de volta, restaure-o.</numerusform>
            <numerusform>O backup em &apos;%1&apos; ficou como estava, porque ele tem %Ln itens (partidas, desafios, torneios ou salas) que faltam no histórico. Escolha outro nome. Para trazer esse backup de volta, restaure-o.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BetText</name>
    <message>
        <source>The bet</source>
        <translation>A aposta</translation>
    </message>
    <message>
        <source>I bet I can guess %L1 of your next %L2 throws</source>
        <translation>Aposto que adivinho %L1 das suas próximas %L2 jogadas</translation>
    </message>
    <message>
        <source>Luck would give me about %L1</source>
        <translation>No chute, eu acertaria umas %L1</translation>
    </message>
    <message>
        <source>Guessed %L1 of %L2</source>
        <translation>Adivinhei %L1 de %L2</translation>
    </message>
    <message numerus="yes">
        <source>Fool me %Ln more time(s) and you win</source>
        <translation>
            <numerusform>Me engane mais %Ln vez e você ganha</numerusform>
            <numerusform>Me engane mais %Ln vezes e você ganha</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more and I win</source>
        <translation>
            <numerusform>Mais %Ln acerto e eu ganho</numerusform>
            <numerusform>Mais %Ln acertos e eu ganho</numerusform>
        </translation>
    </message>
    <message>
        <source>You win the bet!</source>
        <translation>Você ganhou a aposta!</translation>
    </message>
    <message>
        <source>I win the bet!</source>
        <translation>Ganhei a aposta!</translation>
    </message>
    <message>
        <source>Out of reach!</source>
        <translation>Você escapou!</translation>
    </message>
    <message>
        <source>That&apos;s %L1!</source>
        <translation>Deu %L1!</translation>
    </message>
    <message>
        <source>I can&apos;t get to %L1 any more</source>
        <translation>Não chego mais a %L1</translation>
    </message>
    <message>
        <source>That makes %L1, as I promised</source>
        <translation>São %L1, como prometi</translation>
    </message>
    <message>
        <source>I guessed %L1 of %L2</source>
        <translation>Adivinhei %L1 de %L2</translation>
    </message>
    <message>
        <source>Against dice I&apos;d almost always get more</source>
        <translation>Só no chute, eu quase sempre acertaria mais</translation>
    </message>
    <message>
        <source>A new best! It was %L1</source>
        <translation>Novo recorde! O anterior era %L1</translation>
    </message>
    <message>
        <source>Your best is %L1</source>
        <translation>Seu recorde é %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln throw(s) left to save your score</source>
        <translation>
            <numerusform>Falta %Ln jogada para salvar sua marca</numerusform>
            <numerusform>Faltam %Ln jogadas para salvar sua marca</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best is %L1: the lower, the better</source>
        <translation>Seu recorde é %L1: quanto menor, melhor</translation>
    </message>
    <message numerus="yes">
        <source>You&apos;ve won! %Ln more to set your score</source>
        <translation>
            <numerusform>Você já ganhou! Mais %Ln para fechar a marca</numerusform>
            <numerusform>Você já ganhou! Mais %Ln para fechar a marca</numerusform>
        </translation>
    </message>
    <message>
        <source>Settled at throw %L1</source>
        <translation>Decidida na jogada %L1</translation>
    </message>
    <message>
        <source>Against dice, I&apos;d do this well less than once in 100</source>
        <translation>Contra um dado, eu acertaria tanto assim menos de 1 vez em 100</translation>
    </message>
    <message numerus="yes">
        <source>Against dice, I&apos;d do this well %Ln time(s) in 100</source>
        <translation>
            <numerusform>Contra um dado, eu acertaria tanto assim %Ln vez em 100</numerusform>
            <numerusform>Contra um dado, eu acertaria tanto assim %Ln vezes em 100</numerusform>
        </translation>
    </message>
    <message>
        <source>What gave you away</source>
        <translation>O que te entregou</translation>
    </message>
    <message>
        <source>What may have given you away</source>
        <translation>O que pode ter te entregado</translation>
    </message>
    <message>
        <source>That is more than luck.</source>
        <translation>Isso não é sorte.</translation>
    </message>
    <message>
        <source>It&apos;s only a suspicion: it could be luck.</source>
        <translation>É só uma suspeita: pode ter sido sorte.</translation>
    </message>
    <message>
        <source>Throw %L1</source>
        <translation>Jogada %L1</translation>
    </message>
    <message>
        <source>Throws %L1–%L2</source>
        <translation>Jogadas %L1–%L2</translation>
    </message>
</context>
<context>
    <name>BotLookup</name>
    <message>
        <source>&apos;%1&apos; has no command, or has a quote that is not closed.</source>
        <translation>&apos;%1&apos; está sem comando ou tem aspas que não foram fechadas.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a built-in bot, a file or a folder.</source>
        <translation>&apos;%1&apos; não é um robô do jogo, nem um arquivo, nem uma pasta.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not exist.</source>
        <translation>&apos;%1&apos; não existe.</translation>
    </message>
    <message>
        <source>Skipped, as they are not bots: %1</source>
        <translation>Ignorados, por não serem robôs: %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no player &apos;%2&apos;. It has: %3</source>
        <translation>&apos;%1&apos; não tem o jogador &apos;%2&apos;. Ele tem: %3</translation>
    </message>
    <message>
        <source>Skipped until they are renamed, as their names are not UTF-8: %1</source>
        <translation>Ignorados até serem renomeados, pois os nomes não estão em UTF-8: %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds no bot and no student&apos;s submission.</source>
        <translation>&apos;%1&apos; não contém nenhum robô nem entrega de aluno.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a .py file or another kind of bot (.js, .c, .cpp, .java, .jar, .jokenpo or a program), nor a zip of submissions.</source>
        <translation>&apos;%1&apos; não é um arquivo .py nem outro tipo de robô (.js, .c, .cpp, .java, .jar, .jokenpo ou um programa), nem um zip de entregas.</translation>
    </message>
    <message>
        <source>Several students are called &apos;%1&apos;. Rename the submission in &apos;%2&apos; after one of them: %3.</source>
        <translation>Há mais de um aluno com o nome &apos;%1&apos;. Renomeie a entrega em &apos;%2&apos; com o nome de um deles: %3.</translation>
    </message>
    <message>
        <source>%1 keeps their earlier bot. %2</source>
        <translation>%1 continua com o robô anterior. %2</translation>
    </message>
</context>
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
        <source>Cycle</source>
        <translation>Ciclo</translation>
    </message>
    <message>
        <source>Copycat</source>
        <translation>Imitador</translation>
    </message>
    <message>
        <source>Plays whatever you played last.</source>
        <translation>Copia a sua última jogada.</translation>
    </message>
    <message>
        <source>Beat Last</source>
        <translation>Contra-ataque</translation>
    </message>
    <message>
        <source>Expects you to repeat your last move.</source>
        <translation>Aposta que você vai repetir a última jogada.</translation>
    </message>
    <message>
        <source>Win-Stay</source>
        <translation>Ganhou, Repete</translation>
    </message>
    <message>
        <source>Keeps a move that won, and otherwise changes.</source>
        <translation>Mantém a jogada que venceu; senão, troca.</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequência</translation>
    </message>
    <message>
        <source>Expects the move that you have played most.</source>
        <translation>Aposta na jogada que você mais fez.</translation>
    </message>
    <message>
        <source>History Match</source>
        <translation>Historiador</translation>
    </message>
    <message>
        <source>Looks for your latest moves in your past.</source>
        <translation>Procura as suas últimas jogadas no seu passado.</translation>
    </message>
    <message>
        <source>Mind Reader</source>
        <translation>Leitor de Mentes</translation>
    </message>
    <message>
        <source>Knows how people play, and learns your habits.</source>
        <translation>Sabe como as pessoas jogam e aprende seus hábitos.</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Campeão</translation>
    </message>
    <message>
        <source>Plays Rock every time.</source>
        <translation>Joga Pedra toda vez.</translation>
    </message>
    <message>
        <source>Plays each move in turn.</source>
        <translation>Faz as jogadas em ordem, uma de cada vez.</translation>
    </message>
    <message>
        <source>The one that programs fear. Easier for people.</source>
        <translation>O terror dos robôs. Para humanos, é mais fácil.</translation>
    </message>
    <message>
        <source>Rule bot</source>
        <translation>Robô de regra</translation>
    </message>
    <message>
        <source>Follows one secret rule.</source>
        <translation>Segue uma regra secreta.</translation>
    </message>
</context>
<context>
    <name>ChallengeText</name>
    <message>
        <source>Favourite</source>
        <translation>Favorita</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Carrossel</translation>
    </message>
    <message>
        <source>Echo</source>
        <translation>Eco</translation>
    </message>
    <message>
        <source>Sore loser</source>
        <translation>Mau perdedor</translation>
    </message>
    <message>
        <source>Bait</source>
        <translation>Isca</translation>
    </message>
    <message>
        <source>Open book</source>
        <translation>Livro aberto</translation>
    </message>
    <message>
        <source>Five hands</source>
        <translation>Cinco mãos</translation>
    </message>
    <message>
        <source>Be a die</source>
        <translation>Seja um dado</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Antídoto</translation>
    </message>
    <message>
        <source>Specialist</source>
        <translation>Especialista</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Indecifrável</translation>
    </message>
    <message>
        <source>The final</source>
        <translation>A final</translation>
    </message>
    <message>
        <source>Daily mystery</source>
        <translation>Mistério do dia</translation>
    </message>
    <message>
        <source>Lure it, then strike.</source>
        <translation>Jogue a isca e dê o bote.</translation>
    </message>
    <message>
        <source>Beat it with its forecast on show.</source>
        <translation>Vença com a previsão dele à mostra.</translation>
    </message>
    <message>
        <source>Fill in a table that wins %1 of %L2 rounds.</source>
        <translation>Preencha uma tabela que ganhe %1 de %L2 rodadas.</translation>
    </message>
    <message>
        <source>This is its real table. It reacts to your bot&apos;s last move, so your bot can know what is coming. Which cue tells it?</source>
        <translation>Esta é a tabela real dele. Ele reage à última jogada do seu robô, então dá para saber o que vem aí. Que pista revela isso?</translation>
    </message>
    <message>
        <source>This is its real table. To know its next move, your bot needs the last result and the move that it made. Which cue tells both?</source>
        <translation>Esta é a tabela real dele. Para prever a próxima jogada, seu robô precisa do último resultado e do que ele jogou. Que pista revela as duas coisas?</translation>
    </message>
    <message>
        <source>Counting finds a habit, but old counts mislead once the habit changes.</source>
        <translation>Contar revela uma mania, mas as contagens antigas enganam quando a mania muda.</translation>
    </message>
    <message>
        <source>A move that is hard to guess by itself can be easy to guess given the one before. That is conditional probability.</source>
        <translation>Uma jogada difícil de adivinhar sozinha pode ficar fácil quando se sabe a anterior. Isso é probabilidade condicional.</translation>
    </message>
    <message>
        <source>Many people play like this too: their next move depends on whether they won.</source>
        <translation>Muita gente também joga assim: a próxima jogada depende de ter ganhado ou não.</translation>
    </message>
    <message>
        <source>Whoever learns from your past can be taught something false.</source>
        <translation>Dá para enganar quem aprende com o seu passado.</translation>
    </message>
    <message>
        <source>Any rule can be beaten by somebody who knows it. That is why a bot seals its forecast.</source>
        <translation>Quem conhece uma regra consegue vencê-la. É por isso que um robô esconde o palpite.</translation>
    </message>
    <message>
        <source>Its next move follows from your last one, so your own last move tells you what to play.</source>
        <translation>A próxima jogada dele vem da sua última, então a sua própria jogada diz o que jogar.</translation>
    </message>
    <message>
        <source>A table wins when its cue holds all that the other bot looks at.</source>
        <translation>Uma tabela vence quando a pista dela contém tudo o que o outro robô olha.</translation>
    </message>
    <message>
        <source>by round %L1</source>
        <translation>até a rodada %L1</translation>
    </message>
    <message>
        <source>on the first try</source>
        <translation>de primeira</translation>
    </message>
    <message>
        <source>within %L1 tries</source>
        <translation>em até %L1 tentativas</translation>
    </message>
    <message>
        <source>%L1 of %L2 stars</source>
        <translation>%L1 de %L2 estrelas</translation>
    </message>
    <message>
        <source>One rule</source>
        <translation>Uma regra</translation>
    </message>
    <message>
        <source>Moody</source>
        <translation>De lua</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Gatilho</translation>
    </message>
    <message>
        <source>Long memory</source>
        <translation>Boa memória</translation>
    </message>
    <message>
        <source>Name its rule. It is a short one.</source>
        <translation>Descubra a regra. Ela é curta.</translation>
    </message>
    <message>
        <source>Count what follows its own move.</source>
        <translation>Conte o que vem depois de cada jogada.</translation>
    </message>
    <message>
        <source>Find what it reacts to.</source>
        <translation>Descubra o que faz ele mudar.</translation>
    </message>
    <message>
        <source>Name its rule. Results affect it.</source>
        <translation>Descubra a regra. O resultado conta.</translation>
    </message>
    <message>
        <source>Build a bot that beats it.</source>
        <translation>Monte um robô que ganhe dele.</translation>
    </message>
    <message>
        <source>Name its rule. You set it off.</source>
        <translation>Descubra a regra. O gatilho é você.</translation>
    </message>
    <message>
        <source>Name its rule. It looks further back.</source>
        <translation>Descubra a regra. Ele olha mais para trás.</translation>
    </message>
    <message>
        <source>Build a bot for a trickier foe.</source>
        <translation>Monte um robô para um rival mais difícil.</translation>
    </message>
    <message>
        <source>Three rules, one budget of throws.</source>
        <translation>Três regras, com jogadas contadas.</translation>
    </message>
    <message>
        <source>Everybody gets the same rule today. Name it in few throws.</source>
        <translation>A mesma regra para todo mundo. Você descobre?</translation>
    </message>
    <message>
        <source>Throw, count what it does, and call its habit. Winning does not matter.</source>
        <translation>Jogue, conte o que ele faz e diga qual é a mania. Ganhar não importa.</translation>
    </message>
    <message>
        <source>Throw to experiment, then call its rule. Winning does not matter.</source>
        <translation>Teste e diga qual é a regra. Ganhar não importa.</translation>
    </message>
    <message>
        <source>You pass when you have won %L1 of the last %L2 rounds.</source>
        <translation>Você passa quando ganhar %L1 das últimas %L2 rodadas.</translation>
    </message>
    <message>
        <source>Whoever follows a rule can be beaten every time.</source>
        <translation>Dá para ganhar sempre de quem segue uma regra.</translation>
    </message>
    <message>
        <source>The right cue turns an even spread into a habit.</source>
        <translation>Com a pista certa, o que parecia acaso vira mania.</translation>
    </message>
    <message>
        <source>A good experiment changes one thing at a time.</source>
        <translation>Um bom experimento muda uma coisa de cada vez.</translation>
    </message>
    <message>
        <source>That is how the Mind Reader reads you: it tries many rules at once. Only dice follow none.</source>
        <translation>É assim que o Leitor de Mentes lê você: testando muitas regras de uma vez. Só o dado não segue nenhuma.</translation>
    </message>
    <message>
        <source>First clues</source>
        <translation>Primeiras pistas</translation>
    </message>
    <message>
        <source>Harder cases</source>
        <translation>Casos difíceis</translation>
    </message>
    <message>
        <source>For masters</source>
        <translation>Para mestres</translation>
    </message>
    <message>
        <source>yours up to %L1</source>
        <translation>valem até %L1</translation>
    </message>
    <message>
        <source>It loves one move. For now.</source>
        <translation>Ele adora uma jogada. Por enquanto.</translation>
    </message>
    <message>
        <source>The further back a bot looks, the more rounds it takes to read it.</source>
        <translation>Quanto mais para trás o robô olha, mais rodadas você leva para entendê-lo.</translation>
    </message>
</context>
<context>
    <name>ColumnChoices</name>
    <message>
        <source>&apos;%1&apos; should be one of %2, and then a heading or a column&apos;s number, as in round=1.</source>
        <translation>&apos;%1&apos; deveria ser um entre %2, seguido de um cabeçalho ou do número de uma coluna, como em round=1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is given twice.</source>
        <translation>&apos;%1&apos; aparece duas vezes.</translation>
    </message>
    <message>
        <source>Columns are numbered from 1.</source>
        <translation>As colunas são numeradas a partir de 1.</translation>
    </message>
    <message>
        <source>There is no column %L1: the file has %L2.</source>
        <translation>Não existe a coluna %L1: o arquivo tem %L2.</translation>
    </message>
    <message>
        <source>Several columns are headed &apos;%1&apos;. Give the column&apos;s number.</source>
        <translation>Várias colunas têm o cabeçalho &apos;%1&apos;. Informe o número da coluna.</translation>
    </message>
    <message>
        <source>No header has &apos;%1&apos;. Give the column&apos;s number.</source>
        <translation>Nenhum cabeçalho tem &apos;%1&apos;. Informe o número da coluna.</translation>
    </message>
    <message>
        <source>No column is headed &apos;%1&apos;. The headings are: %2.</source>
        <translation>Nenhuma coluna tem o cabeçalho &apos;%1&apos;. Os cabeçalhos são: %2.</translation>
    </message>
</context>
<context>
    <name>CsvReader</name>
    <message>
        <source>Only the first %L1 columns of a file are read.</source>
        <translation>Só as primeiras %L1 colunas de um arquivo são lidas.</translation>
    </message>
</context>
<context>
    <name>DailyText</name>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>Sequência: %Ln dia</numerusform>
            <numerusform>Sequência: %Ln dias</numerusform>
        </translation>
    </message>
    <message>
        <source>Mystery of %1</source>
        <extracomment>A date format.</extracomment>
        <translation>Mistério de %1</translation>
    </message>
    <message>
        <source>dddd, d MMMM</source>
        <translation>dddd, d &apos;de&apos; MMMM</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Médio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Solve today&apos;s to start a streak</source>
        <translation>Resolva o de hoje e comece uma sequência</translation>
    </message>
    <message numerus="yes">
        <source>Jokenpo mystery %1 %2 %Ln throw(s), par %L3</source>
        <translation>
            <numerusform>Mistério do Jokenpo %1 %2 %Ln jogada, meta %L3</numerusform>
            <numerusform>Mistério do Jokenpo %1 %2 %Ln jogadas, meta %L3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DecisionText</name>
    <message>
        <source>I was still studying you, so I picked %1 at random.</source>
        <translation>Eu ainda estava te estudando, então sorteei %1.</translation>
    </message>
    <message>
        <source>%1 was my safest reply.</source>
        <translation>%1 era minha resposta mais segura.</translation>
    </message>
    <message>
        <source>Several replies were as good, and I drew %1.</source>
        <translation>Havia mais de uma boa resposta, e sorteei %1.</translation>
    </message>
    <message>
        <source>It was a close call, and I went with %1.</source>
        <translation>Fiquei na dúvida e fui de %1.</translation>
    </message>
    <message>
        <source>All told, %1 was my best bet.</source>
        <translation>No fim das contas, %1 era a melhor aposta.</translation>
    </message>
    <message>
        <source>So I played %1.</source>
        <translation>Por isso joguei %1.</translation>
    </message>
    <message>
        <source>I always open at random, and picked %1.</source>
        <translation>Sempre começo na sorte, e saiu %1.</translation>
    </message>
    <message>
        <source>You keep outguessing me, so I picked %1 at random.</source>
        <translation>Você anda me adivinhando, então sorteei %1.</translation>
    </message>
    <message>
        <source>I played %1.</source>
        <translation>Joguei %1.</translation>
    </message>
    <message>
        <source>I&apos;m still studying you, so I&apos;ll throw at random.</source>
        <translation>Ainda estou te estudando, então vou jogar na sorte.</translation>
    </message>
    <message>
        <source>%1 is my safest reply.</source>
        <translation>%1 é minha resposta mais segura.</translation>
    </message>
    <message>
        <source>No reply is better, so I&apos;ll throw at random.</source>
        <translation>Nenhuma resposta é melhor, então vou jogar na sorte.</translation>
    </message>
    <message>
        <source>I&apos;ll draw lots between %1.</source>
        <translation>Vou sortear entre %1.</translation>
    </message>
    <message>
        <source>I&apos;ll play to beat that.</source>
        <translation>Vou jogar o que ganha disso.</translation>
    </message>
    <message>
        <source>%1 is my best bet.</source>
        <translation>%1 é minha melhor aposta.</translation>
    </message>
    <message>
        <source>I always open at random.</source>
        <translation>Sempre começo na sorte.</translation>
    </message>
    <message>
        <source>You keep outguessing me, so I&apos;ll throw at random.</source>
        <translation>Você anda me adivinhando, então vou jogar na sorte.</translation>
    </message>
    <message>
        <source>My move stays sealed.</source>
        <translation>Minha jogada continua lacrada.</translation>
    </message>
    <message>
        <source>I was starting over, so I picked %1 at random.</source>
        <translation>Eu estava recomeçando, então sorteei %1.</translation>
    </message>
    <message>
        <source>I&apos;m starting over, so I&apos;ll throw at random.</source>
        <translation>Estou recomeçando, então vou jogar na sorte.</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>CSV for a spreadsheet in English (*.csv)</source>
        <translation>CSV para planilha em inglês (*.csv)</translation>
    </message>
    <message>
        <source>CSV for a spreadsheet in Portuguese (*.csv)</source>
        <translation>CSV para planilha em português (*.csv)</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>Exportar como CSV</translation>
    </message>
    <message>
        <source>Save as a picture</source>
        <translation>Salvar como imagem</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Imagens PNG (*.png)</translation>
    </message>
    <message>
        <source>Import games</source>
        <translation>Importar partidas</translation>
    </message>
    <message>
        <source>Game files (*.csv *.tsv *.txt *.log)</source>
        <translation>Arquivos de partidas (*.csv *.tsv *.txt *.log)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Back up the history</source>
        <translation>Fazer backup do histórico</translation>
    </message>
    <message>
        <source>Jokenpo histories (*.sqlite*)</source>
        <translation>Históricos do Jokenpô (*.sqlite*)</translation>
    </message>
    <message>
        <source>Restore the history</source>
        <translation>Restaurar o histórico</translation>
    </message>
    <message>
        <source>Table bots (*.jokenpo)</source>
        <translation>Robôs de tabela (*.jokenpo)</translation>
    </message>
    <message>
        <source>&apos;%1&apos; already exists. Replace it?</source>
        <translation>&apos;%1&apos; já existe. Quer substituí-lo?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>A class&apos;s submissions (*.zip)</source>
        <translation>Entregas de uma turma (*.zip)</translation>
    </message>
    <message>
        <source>Choose a class&apos;s zip, or bots</source>
        <translation>Escolha o zip de uma turma, ou robôs</translation>
    </message>
    <message>
        <source>Choose a bot</source>
        <translation>Escolha um robô</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Save the table bot</source>
        <translation>Salvar o robô de tabela</translation>
    </message>
    <message>
        <source>Open a table bot</source>
        <translation>Abrir um robô de tabela</translation>
    </message>
    <message>
        <source>Bots (*.py *.ipynb *.js *.c *.cpp *.java *.jar *.jokenpo)</source>
        <translation>Robôs (*.py *.ipynb *.js *.c *.cpp *.java *.jar *.jokenpo)</translation>
    </message>
    <message>
        <source>Grading worksheets (*.csv)</source>
        <translation>Planilhas de avaliação (*.csv)</translation>
    </message>
    <message>
        <source>Choose Moodle&apos;s grading worksheet</source>
        <translation>Escolha a planilha de avaliação do Moodle</translation>
    </message>
</context>
<context>
    <name>EntrantPage</name>
    <message>
        <source>Tournament results: %1</source>
        <translation>Resultados do torneio: %1</translation>
    </message>
    <message>
        <source>Built-in bot. %1</source>
        <translation>Robô do jogo. %1</translation>
    </message>
    <message>
        <source>Bot:</source>
        <translation>Robô:</translation>
    </message>
    <message>
        <source>File:</source>
        <translation>Arquivo:</translation>
    </message>
    <message>
        <source>Jokenpo · tournament results</source>
        <translation>Jokenpô · resultados do torneio</translation>
    </message>
    <message>
        <source>%1 of %2 in the class</source>
        <translation>%1º de %2 na turma</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Posição</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1º de %L2</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>%1 per round</source>
        <translation>%1 por rodada</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>won – drawn – lost</source>
        <translation>vit. – emp. – der.</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Rodadas vencidas</translation>
    </message>
    <message>
        <source>none played</source>
        <translation>nenhuma disputada</translation>
    </message>
    <message>
        <source>chance gives %1</source>
        <translation>o acaso dá %1</translation>
    </message>
    <message>
        <source>The bot did not start</source>
        <translation>O robô não iniciou</translation>
    </message>
    <message>
        <source>No bot could be taken from this submission</source>
        <translation>Não foi possível obter um robô desta entrega</translation>
    </message>
    <message>
        <source>The bot did not compile</source>
        <translation>O robô não compilou</translation>
    </message>
    <message>
        <source>The tournament&apos;s computer could not run this bot</source>
        <translation>O computador do torneio não conseguiu executar este robô</translation>
    </message>
    <message>
        <source>The compiler&apos;s output</source>
        <translation>A saída do compilador</translation>
    </message>
    <message>
        <source>The end of its log</source>
        <translation>Últimas linhas do registro</translation>
    </message>
    <message>
        <source>Each of its matches counts as a forfeit.</source>
        <translation>Cada partida dele conta como derrota por W.O.</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Contra %1</translation>
    </message>
    <message>
        <source>Other forfeits of the same kinds: %1.</source>
        <translation>Outros W.O. dos mesmos tipos: %1.</translation>
    </message>
    <message>
        <source>Forfeits: %1</source>
        <translation>Derrotas por W.O.: %1</translation>
    </message>
    <message>
        <source>A forfeit loses the match, and every round that was still to be played.</source>
        <translation>Com um W.O., o robô perde a partida e todas as rodadas que faltavam.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversário</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Opponent&apos;s</source>
        <translation>Do adversário</translation>
    </message>
    <message>
        <source>Rounds won – tied – lost</source>
        <translation>Rodadas (V – E – D)</translation>
    </message>
    <message>
        <source>The tournament was not finished: this page has %1 of %2 matches.</source>
        <translation>O torneio não terminou: esta página tem %1 de %2 partidas.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Vitória</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>forfeit</source>
        <translation>W.O.</translation>
    </message>
    <message>
        <source>rounds made void by NONE: %1</source>
        <translation>rodadas anuladas por NONE: %1</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>by the rubric</source>
        <translation>pela rubrica</translation>
    </message>
    <message>
        <source>The grade</source>
        <translation>A nota</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>These matches have %L1 rounds and the same seeds for everybody. They are apart from the tournament&apos;s. To beat a bot is to lead by more than luck could.</source>
        <translation>Estas partidas têm %L1 rodadas e as mesmas sementes para todos, e não fazem parte do torneio. Vencer um robô é abrir uma vantagem maior do que a sorte daria.</translation>
    </message>
    <message>
        <source>How it was run</source>
        <translation>Como foi executado</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln match(es)</source>
        <translation>
            <numerusform>Em %Ln partida</numerusform>
            <numerusform>Em %Ln partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>All opponents</source>
        <translation>Todos os adversários</translation>
    </message>
    <message>
        <source>Opponents that forfeited</source>
        <translation>Adversários que perderam por W.O.</translation>
    </message>
    <message>
        <source>A classmate</source>
        <translation>Colega</translation>
    </message>
</context>
<context>
    <name>EntryPoint</name>
    <message>
        <source>It plays as a Kaggle agent, through %1().</source>
        <translation>Joga como agente do Kaggle, pela função %1().</translation>
    </message>
    <message>
        <source>It plays as a freeCodeCamp player, through %1().</source>
        <translation>Joga como no freeCodeCamp, pela função %1().</translation>
    </message>
    <message>
        <source>It plays as on rpscontest.com, reading “input” and setting “output”.</source>
        <translation>Joga como no rpscontest.com, lendo “input” e definindo “output”.</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>Não há memória suficiente para isso.</translation>
    </message>
    <message>
        <source>Jokenpo met an internal error (%1).</source>
        <translation>Ocorreu um erro interno no Jokenpô (%1).</translation>
    </message>
</context>
<context>
    <name>ExportCells</name>
    <message>
        <source>Line %L1: this match has more rounds than its length allows.</source>
        <translation>Linha %L1: esta partida tem mais rodadas do que a duração dela permite.</translation>
    </message>
    <message>
        <source>Line %1: the column &apos;%2&apos; cannot hold &apos;%3&apos;. Correct it, or empty the cell.</source>
        <translation>Linha %1: a coluna &apos;%2&apos; não aceita &apos;%3&apos;. Corrija, ou deixe a célula vazia.</translation>
    </message>
</context>
<context>
    <name>Fault</name>
    <message>
        <source>At start-up: %1</source>
        <translation>Ao iniciar: %1</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Rodada %1: %2</translation>
    </message>
    <message>
        <source>the file may not be run as a program. Allow it with chmod +x.</source>
        <translation>o arquivo não tem permissão de execução. Libere com chmod +x.</translation>
    </message>
    <message>
        <source>a .jar bot needs Java %1 or later, and there is none in JAVA_HOME or on the PATH.</source>
        <translation>um robô .jar precisa do Java %1 ou mais recente, e não há nenhum em JAVA_HOME nem no PATH.</translation>
    </message>
    <message>
        <source>it needs Java %1 or later. Install it, and point JAVA_HOME at it.</source>
        <translation>ele precisa do Java %1 ou mais recente. Instale-o e aponte JAVA_HOME para ele.</translation>
    </message>
    <message>
        <source>Jokenpo was built without its Java bridge. Install a JDK, 17 or later, and build again.</source>
        <translation>o Jokenpô foi compilado sem a ponte para Java. Instale um JDK 17 ou mais recente e compile de novo.</translation>
    </message>
    <message>
        <source>it exited with status %1 before the match was over.</source>
        <translation>ele terminou com o código %1 antes do fim da partida.</translation>
    </message>
    <message>
        <source>it crashed (signal %1).</source>
        <translation>ele falhou e foi encerrado (sinal %1).</translation>
    </message>
    <message>
        <source>it answered “%1” instead of “ready NAME”.</source>
        <translation>ele respondeu “%1” em vez de “ready NOME”.</translation>
    </message>
    <message>
        <source>A debug print must start with # or go to standard error.</source>
        <translation>Mensagens de depuração devem começar com # ou ir para a saída de erro.</translation>
    </message>
    <message>
        <source>it stopped reading its input. It must read every line until “quit”.</source>
        <translation>ele parou de ler a entrada. É preciso ler todas as linhas até “quit”.</translation>
    </message>
    <message>
        <source>it flooded its output. Is it printing in an endless loop?</source>
        <translation>ele escreveu demais na saída. Será que está imprimindo em um laço infinito?</translation>
    </message>
    <message>
        <source>it quit, but left other processes running. It must end those that it starts.</source>
        <translation>ele terminou, mas deixou outros processos rodando. É preciso encerrar os que ele iniciar.</translation>
    </message>
    <message>
        <source>it could not be run (%1). Check the path, and a script&apos;s #! line, which Windows line ends break.</source>
        <translation>não foi possível executá-lo (%1). Confira o caminho e, em um script, a linha #!, que falha com quebras de linha do Windows.</translation>
    </message>
    <message>
        <source>no answer within %L1 ms. Is it stuck in a loop, or is a new line or a flush missing?</source>
        <translation>nenhuma resposta em %L1 ms. Ficou preso em um laço, ou faltou a quebra de linha ou o flush?</translation>
    </message>
    <message>
        <source>its table is for the three classic moves, and this match has five. Turn Lizard &amp; Spock off (--variant classic).</source>
        <translation>a tabela dele é para as três jogadas clássicas, e esta partida tem cinco. Desligue Lagarto e Spock (--variant classic).</translation>
    </message>
    <message>
        <source>its table is for five moves, and this match has three. Turn Lizard &amp; Spock on (--variant spock).</source>
        <translation>a tabela dele é para cinco jogadas, e esta partida tem três. Ligue Lagarto e Spock (--variant spock).</translation>
    </message>
    <message>
        <source>a .js bot needs Node.js, and node is not on the PATH. On Debian and Ubuntu it is in the package nodejs.</source>
        <translation>um robô .js precisa do Node.js, e node não está no PATH. No Debian e no Ubuntu, fica no pacote nodejs.</translation>
    </message>
    <message>
        <source>it used more than %L1 MiB of memory.</source>
        <translation>ele usou mais de %L1 MiB de memória.</translation>
    </message>
    <message>
        <source>it made more than %L1 files.</source>
        <translation>ele criou mais de %L1 arquivos.</translation>
    </message>
    <message>
        <source>Its last message was “%1”.</source>
        <translation>A última mensagem dele foi “%1”.</translation>
    </message>
    <message>
        <source>this computer could not run it, through no fault of the bot&apos;s (%1).</source>
        <translation>este computador não conseguiu executá-lo, e a culpa não é do robô (%1).</translation>
    </message>
    <message>
        <source>it reached the limit of %L1 processes and threads.</source>
        <translation>ele atingiu o limite de %L1 processos e threads.</translation>
    </message>
    <message>
        <source>it uses %1, which this computer&apos;s Java does not have. Install Java %2 or later, and point JAVA_HOME at it.</source>
        <translation>ele usa %1, que não existe no Java deste computador. Instale o Java %2 ou mais recente e aponte JAVA_HOME para ele.</translation>
    </message>
    <message>
        <source>If that is a library, it is not installed on this computer.</source>
        <translation>Se for uma biblioteca, ela não está instalada neste computador.</translation>
    </message>
    <message>
        <source>The submission is empty.</source>
        <translation>A entrega está vazia.</translation>
    </message>
    <message>
        <source>The submission has no bot. It holds: %1.</source>
        <translation>A entrega não tem nenhum robô. Ela contém: %1.</translation>
    </message>
    <message>
        <source>Several files could be the bot: %1.</source>
        <translation>Vários arquivos podem ser o robô: %1.</translation>
    </message>
    <message>
        <source>The bot needs the compiler %1, which is not installed. On Debian and Ubuntu it is in the package %2.</source>
        <translation>O robô precisa do compilador %1, que não está instalado. No Debian e no Ubuntu, ele fica no pacote %2.</translation>
    </message>
    <message>
        <source>The bot does not compile: %1</source>
        <translation>O robô não compila: %1</translation>
    </message>
    <message>
        <source>Compiling the bot took more than %L1 s.</source>
        <translation>A compilação do robô levou mais de %L1 s.</translation>
    </message>
    <message>
        <source>it is a program for another system, or a script with no #! line. Enter its source file instead.</source>
        <translation>é um programa para outro sistema, ou um script sem a linha #!. Use o código-fonte no lugar dele.</translation>
    </message>
    <message>
        <source>no answer within %L1 ms. It must answer each line as it comes, with a new line and a flush, and not wait for the end of its input.</source>
        <translation>nenhuma resposta em %L1 ms. Ele deve responder a cada linha assim que ela chega, com quebra de linha e flush, sem esperar o fim da entrada.</translation>
    </message>
    <message>
        <source>it ended without answering “rps 1” with “ready NAME”.</source>
        <translation>ele terminou sem responder “ready NOME” a “rps 1”.</translation>
    </message>
    <message>
        <source>The submission could not be read again from &apos;%1&apos;. Add it again.</source>
        <translation>Não foi possível ler de novo a entrega em &apos;%1&apos;. Adicione-a outra vez.</translation>
    </message>
    <message>
        <source>The bot does not compile.</source>
        <translation>O robô não compila.</translation>
    </message>
    <message>
        <source>it crashed (error 0x%1).</source>
        <translation>ele falhou e foi encerrado (erro 0x%1).</translation>
    </message>
    <message>
        <source>a .py bot needs Python 3, and none was found on this computer. Install it, for example from python.org.</source>
        <translation>um robô .py precisa do Python 3, e nenhum foi encontrado neste computador. Instale-o, por exemplo pelo python.org.</translation>
    </message>
    <message>
        <source>Enter a zip of the bot with its files or, if you trust it, run it without isolation (--no-sandbox).</source>
        <translation>Inscreva um zip com o robô e os arquivos dele ou, se você confia nele, rode-o sem isolamento (--no-sandbox).</translation>
    </message>
    <message>
        <source>If you trust it, run it without isolation (--no-sandbox).</source>
        <translation>Se você confia nele, rode-o sem isolamento (--no-sandbox).</translation>
    </message>
    <message>
        <source>Stopped, because this computer could not run the bot &apos;%1&apos;, through no fault of the bot&apos;s (%2).</source>
        <translation>Interrompido, porque este computador não conseguiu executar o robô &apos;%1&apos;, e a culpa não é do robô (%2).</translation>
    </message>
    <message>
        <source>The bot was isolated, so it could not reach a file that it uses.</source>
        <translation>O robô estava isolado, por isso não teve acesso a um arquivo que ele usa.</translation>
    </message>
    <message>
        <source>The bot was isolated, so it had no network.</source>
        <translation>O robô estava isolado, por isso não teve acesso à rede.</translation>
    </message>
    <message>
        <source>The bot was isolated, so its memory, processes and files were limited.</source>
        <translation>O robô estava isolado, por isso tinha limites de memória, processos e arquivos.</translation>
    </message>
    <message>
        <source>The bot was isolated, so it had none of your environment variables.</source>
        <translation>O robô estava isolado, por isso não recebeu as suas variáveis de ambiente.</translation>
    </message>
    <message>
        <source>It answered “move” twice. It must print one move each time.</source>
        <translation>Ele respondeu duas vezes a “move”. Deve escrever só uma jogada de cada vez.</translation>
    </message>
    <message>
        <source>It sent more moves than it was asked for. It must read each line, and answer only “move”.</source>
        <translation>Ele enviou mais jogadas do que foi pedido. Deve ler todas as linhas e responder apenas a “move”.</translation>
    </message>
    <message>
        <source>It answered “%1” to the line “%2”, which needs no answer. It must answer only a line that is exactly “move”.</source>
        <translation>Ele respondeu “%1” à linha “%2”, que não pede resposta. Deve responder apenas à linha que for exatamente “move”.</translation>
    </message>
    <message>
        <source>%1 is saved as UTF-16, which Notepad calls “Unicode”. Save it as UTF-8.</source>
        <translation>%1 está salvo em UTF-16, que o Bloco de Notas chama de “Unicode”. Salve em UTF-8.</translation>
    </message>
    <message>
        <source>%1 has accents in its code, and is not saved as UTF-8. Save it as UTF-8, or write names without accents.</source>
        <translation>%1 tem acentos no código e não está salvo em UTF-8. Salve em UTF-8 ou escreva os nomes sem acentos.</translation>
    </message>
    <message>
        <source>The bot includes “%1”, but the file is called “%2”. Letter case matters here, though not on Windows: make them match.</source>
        <translation>O robô inclui “%1”, mas o arquivo se chama “%2”. Ao contrário do Windows, aqui maiúsculas e minúsculas fazem diferença: escreva os dois do mesmo jeito.</translation>
    </message>
    <message>
        <source>it returned %1. A Kaggle agent returns a whole number: 0 for rock, 1 for paper or 2 for scissors.</source>
        <translation>retornou %1. Um agente do Kaggle retorna um número inteiro: 0 para pedra, 1 para papel ou 2 para tesoura.</translation>
    </message>
    <message>
        <source>it gave %1, and not &apos;R&apos;, &apos;P&apos; or &apos;S&apos;.</source>
        <translation>respondeu %1, e não &apos;R&apos;, &apos;P&apos; ou &apos;S&apos;.</translation>
    </message>
    <message>
        <source>Print the move&apos;s name, such as rock, and not a number or a letter.</source>
        <translation>Imprima o nome da jogada, como rock, e não um número ou uma letra.</translation>
    </message>
    <message>
        <source>Print the move alone on its line.</source>
        <translation>Imprima a jogada sozinha na linha.</translation>
    </message>
    <message>
        <source>“%1” is not a move of this match.</source>
        <translation>“%1” não é uma jogada desta partida.</translation>
    </message>
    <message>
        <source>a bot for JanKenPon, freeCodeCamp or rpscontest.com knows only rock, paper and scissors.</source>
        <translation>um robô feito para o JanKenPon, o freeCodeCamp ou o rpscontest.com só conhece pedra, papel e tesoura.</translation>
    </message>
</context>
<context>
    <name>FileLayout</name>
    <message>
        <source>column %L1</source>
        <translation>coluna %L1</translation>
    </message>
    <message>
        <source>A round is read from a row such as “rock,paper”, from two rows that each have a name and a move, or from labels such as “You: rock | CPU: paper”.</source>
        <translation>Uma rodada é lida de uma linha como “pedra,papel”, de duas linhas com um nome e uma jogada em cada, ou de rótulos como “Você: pedra | PC: papel”.</translation>
    </message>
    <message>
        <source>If it does, use %1. If not, confirm with %2.</source>
        <translation>Se for outra partida, use %1. Se não, confirme com %2.</translation>
    </message>
    <message>
        <source>Two things cannot both be in %1.</source>
        <translation>A %1 não pode conter duas coisas.</translation>
    </message>
    <message>
        <source>Each row is taken as a round and not as a game, although %1 changes in every row.</source>
        <translation>Cada linha foi lida como uma rodada, e não como uma partida, embora a %1 mude em todas as linhas.</translation>
    </message>
    <message>
        <source>Confirm that with %1, or use %2.</source>
        <translation>Confirme com %1, ou use %2.</translation>
    </message>
    <message>
        <source>Names are taken from the headings: %1.</source>
        <translation>Os nomes foram tirados dos cabeçalhos: %1.</translation>
    </message>
    <message>
        <source>If they are not names, use %1.</source>
        <translation>Se não forem nomes, use %1.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>O arquivo está vazio.</translation>
    </message>
    <message>
        <source>The file has a column for each round, from %1 on, and no opponent. A game needs both players&apos; moves in every round.</source>
        <translation>O arquivo tem uma coluna para cada rodada, a partir da %1, e nenhum adversário. Uma partida precisa das jogadas dos dois em todas as rodadas.</translation>
    </message>
    <message>
        <source>If two of the columns are the two players, say so, as in %1.</source>
        <translation>Se duas das colunas são os dois jogadores, diga quais, como em %1.</translation>
    </message>
    <message>
        <source>Line %L1: more than two columns hold moves. Say which two were played.</source>
        <translation>Linha %L1: mais de duas colunas têm jogadas. Diga quais são as duas que valem.</translation>
    </message>
    <message>
        <source>For example: %1.</source>
        <translation>Por exemplo: %1.</translation>
    </message>
    <message>
        <source>The file does not say who is who, so the player is %1 and the opponent is %2.</source>
        <translation>O arquivo não diz quem é quem, então o jogador é a %1 e o adversário é a %2.</translation>
    </message>
    <message>
        <source>Confirm that with %1, or exchange them with --swap.</source>
        <translation>Confirme com %1, ou inverta os dois com --swap.</translation>
    </message>
    <message>
        <source>No two columns of moves were found.</source>
        <translation>Não foram encontradas duas colunas de jogadas.</translation>
    </message>
    <message>
        <source>If each player has a row, add the column that says whose it is: %1,player_name=NUMBER.</source>
        <translation>Se cada jogador tem a sua linha, acrescente a coluna que diz de quem ela é: %1,player_name=NÚMERO.</translation>
    </message>
    <message>
        <source>Say where the moves are, as in --columns player=2,opponent=3, and what any codes stand for, as in --moves 1=rock,2=paper,3=scissors.</source>
        <translation>Diga onde estão as jogadas, como em --columns player=2,opponent=3, e o que valem os códigos, se houver, como em --moves 1=pedra,2=papel,3=tesoura.</translation>
    </message>
    <message>
        <source>The number in %1 is taken as a round and not as a game, because it goes up from row to row.</source>
        <translation>Como a %1 aumenta de linha em linha, foi lida como o número da rodada, e não da partida.</translation>
    </message>
</context>
<context>
    <name>FileTells</name>
    <message>
        <source>The file has several players, taken together here. Import it to see each one&apos;s tells.</source>
        <translation>O arquivo tem vários jogadores, somados aqui. Importe-o para ver as manias de cada um.</translation>
    </message>
    <message>
        <source>With %L1 moves:</source>
        <translation>Com %L1 jogadas:</translation>
    </message>
    <message>
        <source>the player</source>
        <translation>o jogador</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Could not make the folder &apos;%1&apos;: %2</source>
        <translation>Não foi possível criar a pasta &apos;%1&apos;: %2</translation>
    </message>
    <message>
        <source>Could not save &apos;%1&apos;: %2</source>
        <translation>Não foi possível salvar &apos;%1&apos;: %2</translation>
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
    <name>GameImport</name>
    <message>
        <source>A game of more than %L1 rounds is kept as several matches.</source>
        <translation>Um jogo com mais de %L1 rodadas é guardado como várias partidas.</translation>
    </message>
    <message>
        <source>Nothing was added.</source>
        <translation>Nada foi importado.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln match(es).</source>
        <translation>
            <numerusform>%Ln partida importada.</numerusform>
            <numerusform>%Ln partidas importadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln match(es) that the history already had.</source>
        <translation>
            <numerusform>%Ln partida já estava no histórico.</numerusform>
            <numerusform>%Ln partidas já estavam no histórico.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Repaired %Ln damaged match(es) among them.</source>
        <translation>
            <numerusform>Entre elas, %Ln partida danificada foi consertada.</numerusform>
            <numerusform>Entre elas, %Ln partidas danificadas foram consertadas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Grade</name>
    <message>
        <source>It did not play.</source>
        <translation>Não jogou.</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Matches finished: %L1 of %L2.</source>
        <translation>Partidas concluídas: %L1 de %L2.</translation>
    </message>
    <message>
        <source>Forfeit. %1</source>
        <translation>W.O. %1</translation>
    </message>
    <message>
        <source>Rounds won: %L1. Lost: %L2.</source>
        <translation>Rodadas ganhas: %L1. Perdidas: %L2.</translation>
    </message>
    <message>
        <source>That lead could be luck.</source>
        <translation>Essa vantagem pode ter sido sorte.</translation>
    </message>
    <message>
        <source>It is the starter, unchanged. It has no grade until the teacher decides.</source>
        <translation>É o código inicial, sem alterações. Fica sem nota até o professor decidir.</translation>
    </message>
    <message>
        <source>The teacher&apos;s computer may lack what it needs, so it has no grade yet.</source>
        <translation>Pode estar faltando algo no computador do professor, por isso ainda não há nota.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>The same work as %1, but for names, comments or spacing. That is a hint, and no proof.</source>
        <translation>Igual ao trabalho de %1, a não ser por nomes, comentários ou espaços. É um indício, não uma prova.</translation>
    </message>
    <message>
        <source>It has no grade until the teacher has chosen a file, or has been sent another.</source>
        <translation>Fica sem nota até o professor escolher um arquivo ou receber outro.</translation>
    </message>
</context>
<context>
    <name>GuessCards</name>
    <message>
        <source>My guess</source>
        <translation>Meu palpite</translation>
    </message>
</context>
<context>
    <name>HabitText</name>
    <message>
        <source>After a loss</source>
        <translation>Depois de perder</translation>
    </message>
    <message>
        <source>After a tie</source>
        <translation>Depois de empatar</translation>
    </message>
    <message>
        <source>After a win</source>
        <translation>Depois de vencer</translation>
    </message>
    <message>
        <source>After playing %1</source>
        <translation>Depois de jogar %1</translation>
    </message>
    <message>
        <source>After facing %1</source>
        <translation>Depois de enfrentar %1</translation>
    </message>
    <message>
        <source>After playing %1 against %2</source>
        <translation>Depois de jogar %1 contra %2</translation>
    </message>
    <message>
        <source>played %1</source>
        <translation>jogou %1</translation>
    </message>
    <message>
        <source>kept the same move</source>
        <translation>repetiu a jogada</translation>
    </message>
    <message>
        <source>switched to a move that beats the old one</source>
        <translation>trocou para uma jogada que vence a anterior</translation>
    </message>
    <message>
        <source>switched to a move that loses to the old one</source>
        <translation>trocou para uma jogada que perde da anterior</translation>
    </message>
    <message>
        <source>copied the opponent&apos;s last move</source>
        <translation>copiou a última jogada do adversário</translation>
    </message>
    <message>
        <source>switched to the move that would have won</source>
        <translation>trocou para a jogada que teria vencido</translation>
    </message>
    <message>
        <source>played what beats the opponent&apos;s last move</source>
        <translation>jogou o que vence a última jogada do adversário</translation>
    </message>
    <message>
        <source>played what loses to the opponent&apos;s last move</source>
        <translation>jogou o que perde da última jogada do adversário</translation>
    </message>
    <message>
        <source>not once in %1</source>
        <translation>nenhuma de %1 vezes</translation>
    </message>
    <message numerus="yes">
        <source>%Ln time(s) in %1</source>
        <translation>
            <numerusform>%Ln de %1 vezes</numerusform>
            <numerusform>%Ln de %1 vezes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 %3: %4.</source>
        <extracomment>An occasion, who, what they did, and how often.</extracomment>
        <translation>%1, %2 %3: %4.</translation>
    </message>
</context>
<context>
    <name>HabitsSection</name>
    <message>
        <source>From %1 of its %2 rounds: the first ones against each opponent.</source>
        <translation>Com base em %1 das %2 rodadas dele: as primeiras contra cada adversário.</translation>
    </message>
    <message numerus="yes">
        <source>From the %Ln round(s) that it played, against all opponents together.</source>
        <translation>
            <numerusform>Com base em %Ln rodada que ele jogou.</numerusform>
            <numerusform>Com base nas %Ln rodadas que ele jogou, somando todos os adversários.</numerusform>
        </translation>
    </message>
    <message>
        <source>How your bot could be read</source>
        <translation>Como dá para prever o seu robô</translation>
    </message>
    <message>
        <source>What it plays</source>
        <translation>O que ele joga</translation>
    </message>
    <message>
        <source>your bot</source>
        <translation>seu robô</translation>
    </message>
    <message>
        <source>Its tells</source>
        <translation>As manias dele</translation>
    </message>
    <message>
        <source>A tell is a habit that is too strong to be luck.</source>
        <translation>Mania é um hábito forte demais para ser acaso.</translation>
    </message>
    <message>
        <source>Situation</source>
        <translation>Situação</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rodadas</translation>
    </message>
    <message>
        <source>All rounds</source>
        <translation>Todas as rodadas</translation>
    </message>
    <message>
        <source>No tell was found: none of the %L1 habits that were tested showed more than luck would explain.</source>
        <translation>Nenhuma mania foi encontrada: dos %L1 hábitos testados, nenhum apareceu mais do que o acaso explicaria.</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Rounds in a match (default 300)</source>
        <translation>Rodadas por partida (padrão: 300)</translation>
    </message>
    <message>
        <source>Three moves or five (default classic, or what a file holds)</source>
        <translation>Três ou cinco jogadas (padrão: classic, ou a do arquivo)</translation>
    </message>
    <message>
        <source>How rounds are scored (default streak)</source>
        <translation>Como as rodadas são pontuadas (padrão: streak)</translation>
    </message>
    <message>
        <source>Makes the result repeatable (default: a random seed)</source>
        <translation>Semente, para repetir o resultado (padrão: sorteada)</translation>
    </message>
    <message>
        <source>Matches played at once (default: one for each core)</source>
        <translation>Partidas simultâneas (padrão: uma por núcleo)</translation>
    </message>
    <message>
        <source>Time for each move (default 1000); start-up gets 10 s</source>
        <translation>Tempo por jogada (padrão: 1000); para iniciar são 10 s</translation>
    </message>
    <message>
        <source>The bot that forecasts (default mind-reader)</source>
        <translation>O robô que faz as previsões (padrão: mind-reader)</translation>
    </message>
    <message>
        <source>What a file&apos;s codes for moves stand for</source>
        <translation>Que jogada cada código do arquivo representa</translation>
    </message>
    <message>
        <source>Exchange a file&apos;s player and opponent</source>
        <translation>Inverte o jogador e o adversário de um arquivo</translation>
    </message>
    <message>
        <source>Form of the result (default table)</source>
        <translation>Formato do resultado (padrão: table)</translation>
    </message>
    <message>
        <source>Language of tables and messages (default: the system&apos;s)</source>
        <translation>Idioma das tabelas e mensagens (padrão: o do sistema)</translation>
    </message>
    <message>
        <source>List the built-in bots</source>
        <translation>Lista os robôs que vêm com o jogo</translation>
    </message>
    <message>
        <source>BOT BOT</source>
        <translation>ROBÔ ROBÔ</translation>
    </message>
    <message>
        <source>Play one bot against another</source>
        <translation>Põe um robô para jogar contra outro</translation>
    </message>
    <message>
        <source>BOT BOT...</source>
        <translation>ROBÔ ROBÔ...</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>ARQUIVO</translation>
    </message>
    <message>
        <source>Report a player&apos;s tells, and how well a bot forecasts them</source>
        <translation>Mostra as manias de um jogador e mede as previsões de um robô</translation>
    </message>
    <message>
        <source>FILE...</source>
        <translation>ARQUIVO...</translation>
    </message>
    <message>
        <source>Add the games in files to the history</source>
        <translation>Acrescenta ao histórico as partidas dos arquivos</translation>
    </message>
    <message>
        <source>Print the history&apos;s matches as a game file</source>
        <translation>Imprime o histórico como um arquivo de partidas</translation>
    </message>
    <message>
        <source>Save the whole history, with its tournaments, as one file</source>
        <translation>Salva todo o histórico, com os torneios, em um só arquivo</translation>
    </message>
    <message>
        <source>Usage: jokenpo-cli %1 [OPTIONS]</source>
        <translation>Uso: jokenpo-cli %1 [OPÇÕES]</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>COMANDO</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Comandos:</translation>
    </message>
    <message>
        <source>&apos;jokenpo-cli COMMAND --help&apos; lists only the options of that command.</source>
        <translation>&apos;jokenpo-cli COMANDO --help&apos; lista só as opções daquele comando.</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Mostra esta ajuda</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Mostra a versão</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Opções:</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Exemplos:</translation>
    </message>
    <message>
        <source>The exit status is 0 if the job ran, 1 if it failed, and 2 for a wrong command line.</source>
        <translation>O código de saída é 0 se a tarefa rodou, 1 se falhou e 2 se a linha de comando está errada.</translation>
    </message>
    <message>
        <source>my_bot.py reaction-matrix --rounds 1000</source>
        <translation>meu_robo.py reaction-matrix --rounds 1000</translation>
    </message>
    <message>
        <source>&quot;exec:node bot.js&quot; random --format csv &gt; game.csv</source>
        <translation>&quot;exec:node robo.js&quot; random --format csv &gt; partida.csv</translation>
    </message>
    <message>
        <source>class/ random --games 5 --seed 7</source>
        <translation>turma/ random --games 5 --seed 7</translation>
    </message>
    <message>
        <source>my_bot.py</source>
        <translation>meu_robo.py</translation>
    </message>
    <message>
        <source>game.csv --bot champion</source>
        <translation>partida.csv --bot champion</translation>
    </message>
    <message>
        <source>&gt; history.csv</source>
        <translation>&gt; historico.csv</translation>
    </message>
    <message>
        <source>Load a backup; the current history is first moved to another file</source>
        <translation>Carrega um backup; antes, o histórico atual é movido para outro arquivo</translation>
    </message>
    <message>
        <source>The bot remembers each player&apos;s earlier games in the file</source>
        <translation>O robô se lembra das partidas anteriores de cada jogador no arquivo</translation>
    </message>
    <message>
        <source>my_table.jokenpo</source>
        <translation>minha_tabela.jokenpo</translation>
    </message>
    <message>
        <source>Skip the rounds with a word that is not a move</source>
        <translation>Pula as rodadas com uma palavra que não é jogada</translation>
    </message>
    <message>
        <source>The heading or number of player, opponent, game or round</source>
        <translation>O cabeçalho ou o número de player, opponent, game ou round</translation>
    </message>
    <message>
        <source>Matches for each pair (default 1; compare plays more)</source>
        <translation>Partidas por dupla (padrão: 1; compare joga mais)</translation>
    </message>
    <message>
        <source>What orders the standings (default points)</source>
        <translation>Classificação por pontos ou por vitórias (padrão: points)</translation>
    </message>
    <message>
        <source>Run the bots with your rights</source>
        <translation>Roda os robôs com as suas permissões</translation>
    </message>
    <message>
        <source>STUDENT=FILE</source>
        <translation>ALUNO=ARQUIVO</translation>
    </message>
    <message>
        <source>Which of a student&apos;s files is the bot; may be repeated</source>
        <translation>Qual arquivo de um aluno é o robô; pode ser repetida</translation>
    </message>
    <message>
        <source>FOLDER</source>
        <translation>PASTA</translation>
    </message>
    <message>
        <source>Write the grade sheet, and a page for each entrant</source>
        <translation>Grava a planilha de notas e uma página por participante</translation>
    </message>
    <message>
        <source>Write each bot&apos;s whole log of each match</source>
        <translation>Grava o registro completo de cada robô em cada partida</translation>
    </message>
    <message>
        <source>Store the matches, and next time play only the new ones</source>
        <translation>Guarda as partidas e, da próxima vez, joga só as novas</translation>
    </message>
    <message>
        <source>200 rounds, and Java players live from match to match</source>
        <translation>200 rodadas, e os jogadores Java são mantidos entre as partidas</translation>
    </message>
    <message>
        <source>Play a round robin; a folder or a class&apos;s zip stands for its bots</source>
        <translation>Todos contra todos; uma pasta ou o zip da turma vale pelos seus robôs</translation>
    </message>
    <message>
        <source>class.zip late.zip --report grades --keep kept</source>
        <translation>turma.zip atrasados.zip --report notas --keep guardado</translation>
    </message>
    <message>
        <source>BOT...</source>
        <translation>ROBÔ...</translation>
    </message>
    <message>
        <source>Try a bot or a whole class, and say what to fix</source>
        <translation>Testa um robô ou a turma toda e diz o que corrigir</translation>
    </message>
    <message>
        <source>class.zip</source>
        <translation>turma.zip</translation>
    </message>
    <message>
        <source>OLD NEW [BOT...]</source>
        <translation>ANTIGO NOVO [ROBÔ...]</translation>
    </message>
    <message>
        <source>Say whether a change to a bot helped, or could be luck</source>
        <translation>Diz se uma mudança no robô ajudou ou se pode ser sorte</translation>
    </message>
    <message>
        <source>old.py new.py</source>
        <translation>antigo.py novo.py</translation>
    </message>
    <message>
        <source>old.py new.py champion --games 200</source>
        <translation>antigo.py novo.py champion --games 200</translation>
    </message>
    <message>
        <source>Isolate the bots, as by default, or else run none</source>
        <translation>Isola os robôs, como no padrão, ou não roda nenhum</translation>
    </message>
    <message>
        <source>A bot is a built-in id, a .jokenpo table, a source file in Python, JavaScript, C,
C++ or Java, a JanKenPon .jar, a program, or exec:COMMAND.
Programs run isolated from your files and the network.</source>
        <translation>Um robô pode ser o id de um robô do jogo, uma tabela .jokenpo, um código-fonte em Python,
JavaScript, C, C++ ou Java, um .jar do JanKenPon, um programa ou exec:COMANDO.
Os programas rodam isolados dos seus arquivos e da rede.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOME</translation>
    </message>
    <message>
        <source>A file&apos;s encoding, such as windows-1252 (default UTF-8)</source>
        <translation>A codificação do arquivo, como windows-1252 (padrão: UTF-8)</translation>
    </message>
    <message>
        <source>Points for runs, rank, or beating a built-in bot</source>
        <translation>Pontos por jogar (runs), pela posição (rank) ou por vencer um robô do jogo</translation>
    </message>
    <message>
        <source>Moodle&apos;s grading worksheet, which --report fills in</source>
        <translation>A planilha de avaliação do Moodle, que --report preenche</translation>
    </message>
    <message>
        <source>Replace the grades that the worksheet already has</source>
        <translation>Substitui as notas que a planilha já tem</translation>
    </message>
    <message>
        <source>class.zip --report grades --worksheet moodle.csv</source>
        <translation>turma.zip --report notas --worksheet moodle.csv</translation>
    </message>
    <message>
        <source>Write the students&apos; kit: the assignment, starters and a tester</source>
        <translation>Grava o kit dos alunos: enunciado, códigos iniciais e um testador</translation>
    </message>
</context>
<context>
    <name>HistoryError</name>
    <message>
        <source>%1 or its folder cannot be written to.</source>
        <translation>Não é possível gravar em %1 ou na pasta dele.</translation>
    </message>
    <message>
        <source>The history in %1 is damaged.</source>
        <translation>O histórico em %1 está danificado.</translation>
    </message>
    <message>
        <source>The history in %1 is from a newer Jokenpo, and is left untouched. Use that version.</source>
        <translation>O histórico em %1 é de um Jokenpô mais novo e não será alterado. Use aquela versão.</translation>
    </message>
    <message>
        <source>The history needs Qt&apos;s SQLite plugin, which is not installed. On Debian it is in the package libqt6sql6-sqlite.</source>
        <translation>O histórico precisa do plugin SQLite do Qt, que não está instalado. No Debian, ele vem no pacote libqt6sql6-sqlite.</translation>
    </message>
    <message>
        <source>The history in %1 cannot be used: %2</source>
        <translation>Não foi possível usar o histórico em %1: %2</translation>
    </message>
    <message>
        <source>The history was damaged, so a new one has begun. The old file is kept as %1</source>
        <translation>O histórico estava danificado, e um novo foi iniciado. O arquivo antigo ficou guardado como %1</translation>
    </message>
    <message>
        <source>Another window or program is using the history.</source>
        <translation>Outra janela ou outro programa está usando o histórico.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full.</source>
        <translation>O disco onde fica %1 está cheio.</translation>
    </message>
    <message>
        <source>You do not have permission to read %1.</source>
        <translation>Você não tem permissão para ler %1.</translation>
    </message>
    <message>
        <source>Reading %1 failed. Its disk or network connection may be at fault; the file was left as it is.</source>
        <translation>A leitura de %1 falhou. O problema pode estar no disco ou na conexão de rede; o arquivo ficou como estava.</translation>
    </message>
    <message>
        <source>Writing to %1 failed. Your disk quota may be used up, or the disk or network connection may be at fault.</source>
        <translation>A gravação em %1 falhou. Sua cota de disco pode ter acabado, ou o problema pode estar no disco ou na conexão de rede.</translation>
    </message>
    <message>
        <source>The file system that holds %1 does not let programs lock or share it.</source>
        <translation>O sistema de arquivos onde fica %1 não deixa os programas bloquearem nem compartilharem o arquivo.</translation>
    </message>
</context>
<context>
    <name>HistoryStore</name>
    <message>
        <source>That match is no longer in the history.</source>
        <translation>Essa partida não está mais no histórico.</translation>
    </message>
    <message>
        <source>The match %1 vs %2 of %3, with the score %4, is damaged and cannot be read (id %5).</source>
        <translation>A partida %1 × %2, de %3, com placar de %4, está danificada e não pode ser lida (id %5).</translation>
    </message>
</context>
<context>
    <name>HistoryText</name>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date format: d is the day, M the month and y the year.</extracomment>
        <translation>dd/MM/yyyy</translation>
    </message>
    <message>
        <source>%1 vs %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Best of %L1</source>
        <translation>Melhor de %L1</translation>
    </message>
    <message>
        <source>%L1 of %L2 rounds</source>
        <translation>%L1 de %L2 rodadas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln rodada</numerusform>
            <numerusform>%Ln rodadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Lizard &amp; Spock</source>
        <translation>Lagarto e Spock</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>%1 · streaks</source>
        <translation>%1 · sequências</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inacabada</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>%1 won by forfeit</source>
        <translation>%1 venceu por W.O.</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 venceu</translation>
    </message>
    <message>
        <source>%1 · assisted</source>
        <translation>%1 · com ajuda</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s) so far</source>
        <translation>
            <numerusform>%Ln rodada até agora</numerusform>
            <numerusform>%Ln rodadas até agora</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more match(es) too; &apos;jokenpo-cli export&apos; names them all.</source>
        <translation>
            <numerusform>Mais %Ln partida também; &apos;jokenpo-cli export&apos; lista todas.</numerusform>
            <numerusform>Mais %Ln partidas também; &apos;jokenpo-cli export&apos; lista todas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Importing an earlier export repairs a damaged match.</source>
        <translation>Importar uma exportação anterior conserta uma partida danificada.</translation>
    </message>
    <message>
        <source>%1 · challenge</source>
        <translation>%1 · desafio</translation>
    </message>
    <message>
        <source>%L1 of %L2 guessed</source>
        <translation>%L1 de %L2 adivinhadas</translation>
    </message>
</context>
<context>
    <name>HttpLibrary</name>
    <message>
        <source>A room needs the library libmicrohttpd. %1</source>
        <translation>A sala precisa da biblioteca libmicrohttpd. %1</translation>
    </message>
</context>
<context>
    <name>Isolation</name>
    <message>
        <source>Bots cannot be isolated, because bubblewrap is not installed. On Debian and Ubuntu it is in the package bubblewrap.</source>
        <translation>Não é possível isolar os robôs, porque o bubblewrap não está instalado. No Debian e no Ubuntu, ele fica no pacote bubblewrap.</translation>
    </message>
    <message>
        <source>On Windows, bots cannot be isolated. Jokenpo only limits their memory and ends their processes.</source>
        <translation>No Windows, os robôs não podem ser isolados. O Jokenpô apenas limita a memória deles e encerra os seus processos.</translation>
    </message>
    <message>
        <source>Bots cannot be isolated, because bubblewrap is installed as setuid, and so cannot limit their disk space (%1). Allow user namespaces, and install it without setuid.</source>
        <translation>Não é possível isolar os robôs, porque o bubblewrap está instalado com setuid e assim não consegue limitar o espaço em disco deles (%1). Permita namespaces de usuário e instale-o sem setuid.</translation>
    </message>
    <message>
        <source>Bots cannot be isolated, because this bubblewrap is too old (%1). Install version 0.7 or later.</source>
        <translation>Não é possível isolar os robôs, porque este bubblewrap é antigo demais (%1). Instale a versão 0.7 ou mais recente.</translation>
    </message>
    <message>
        <source>Bots cannot be isolated, because AppArmor forbids bubblewrap&apos;s sandbox, as it does on Ubuntu 24.04 (%1). An administrator can allow it: install apparmor-profiles, copy bwrap-userns-restrict from /usr/share/apparmor/extra-profiles to /etc/apparmor.d, and load it with apparmor_parser -r.</source>
        <translation>Não é possível isolar os robôs, porque o AppArmor proíbe o ambiente isolado do bubblewrap, como acontece no Ubuntu 24.04 (%1). Um administrador pode liberá-lo: basta instalar o apparmor-profiles, copiar bwrap-userns-restrict de /usr/share/apparmor/extra-profiles para /etc/apparmor.d e carregá-lo com apparmor_parser -r.</translation>
    </message>
    <message>
        <source>Bots cannot be isolated, because this system does not let bubblewrap make a sandbox (%1). It needs user namespaces, which most containers forbid.</source>
        <translation>Não é possível isolar os robôs, porque este sistema não deixa o bubblewrap criar um ambiente isolado (%1). O bubblewrap precisa de namespaces de usuário, que a maioria dos contêineres proíbe.</translation>
    </message>
    <message>
        <source>Bots can be isolated only on Linux.</source>
        <translation>Só é possível isolar os robôs no Linux.</translation>
    </message>
</context>
<context>
    <name>Job</name>
    <message>
        <source>Interrupted before the end.</source>
        <translation>Interrompido antes do fim.</translation>
    </message>
    <message>
        <source>Could not write the result: %1</source>
        <translation>Não foi possível gravar o resultado: %1</translation>
    </message>
    <message>
        <source>%1: the submission in &apos;%2&apos; replaces the earlier one.</source>
        <translation>%1: a entrega em &apos;%2&apos; substitui a anterior.</translation>
    </message>
    <message>
        <source>%1 is left out: only the first player of a jar is taken here.</source>
        <translation>%1 fica de fora: aqui só entra o primeiro jogador de cada jar.</translation>
    </message>
    <message>
        <source>No bot was run. With --no-sandbox they run with your rights, and can read and change your files.</source>
        <translation>Nenhum robô foi executado. Com --no-sandbox eles rodam com as suas permissões e podem ler e alterar os seus arquivos.</translation>
    </message>
    <message>
        <source>The programs that you named run with your rights, as from a shell.</source>
        <translation>Os programas que você indicou rodam com as suas permissões, como se fossem abertos no terminal.</translation>
    </message>
    <message>
        <source>It starts.</source>
        <translation>Ele inicia.</translation>
    </message>
    <message>
        <source>It answers “rps 1” with “ready %1”.</source>
        <translation>Responde a “rps 1” com “ready %1”.</translation>
    </message>
    <message numerus="yes">
        <source>It plays %Ln round(s) in time.</source>
        <translation>
            <numerusform>Joga %Ln rodada dentro do tempo.</numerusform>
            <numerusform>Joga %Ln rodadas dentro do tempo.</numerusform>
        </translation>
    </message>
    <message>
        <source>It leaves no process behind.</source>
        <translation>Não deixa nenhum processo para trás.</translation>
    </message>
    <message>
        <source>Put a name after “ready”, or its file&apos;s name is used.</source>
        <translation>Escreva um nome depois de “ready”; senão, vale o nome do arquivo.</translation>
    </message>
    <message>
        <source>A forecast was ignored. Send one number for each move, as in forecast=0.6,0.3,0.1.</source>
        <translation>Uma previsão foi ignorada. Envie um número por jogada, como em forecast=0.6,0.3,0.1.</translation>
    </message>
    <message>
        <source>It had to be killed. Exit on “quit” or at the end of input.</source>
        <translation>Foi encerrado à força. Termine ao receber “quit” ou no fim da entrada.</translation>
    </message>
    <message>
        <source>The compiler&apos;s output:</source>
        <translation>Saída do compilador:</translation>
    </message>
    <message>
        <source>The end of its log:</source>
        <translation>O final do registro:</translation>
    </message>
    <message>
        <source>First round: %1</source>
        <translation>Primeira rodada: %1</translation>
    </message>
    <message>
        <source>Cue: %1</source>
        <translation>Pista: %1</translation>
    </message>
    <message numerus="yes">
        <source>The file leaves out %Ln row(s), where the bot plays at random.</source>
        <translation>
            <numerusform>O arquivo omite %Ln linha, em que o robô joga ao acaso.</numerusform>
            <numerusform>O arquivo omite %Ln linhas, em que o robô joga ao acaso.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is a table bot for %2.</source>
        <translation>“%1” é um robô de tabela para %2.</translation>
    </message>
    <message>
        <source>Ready to play: %L1 of %L2. Would forfeit: %L3.</source>
        <translation>Prontos para jogar: %L1 de %L2. Perderiam por W.O.: %L3.</translation>
    </message>
    <message>
        <source>The bot is ready to play.</source>
        <translation>O robô está pronto para jogar.</translation>
    </message>
    <message>
        <source>The bot would forfeit.</source>
        <translation>O robô perderia por W.O.</translation>
    </message>
    <message>
        <source>Old (%1)</source>
        <translation>Antiga (%1)</translation>
    </message>
    <message>
        <source>New (%1)</source>
        <translation>Nova (%1)</translation>
    </message>
    <message>
        <source>The new version is better against these opponents.</source>
        <translation>A versão nova é melhor contra estes adversários.</translation>
    </message>
    <message>
        <source>The new version is worse against these opponents.</source>
        <translation>A versão nova é pior contra estes adversários.</translation>
    </message>
    <message>
        <source>Versions that play alike get such a verdict at most %1 of the time.</source>
        <translation>Versões que jogam igual recebem um veredito assim em no máximo %1 das vezes.</translation>
    </message>
    <message>
        <source>No difference: the two versions made exactly the same points.
If you expected one, check the two files, or name an opponent that the change is meant for.</source>
        <translation>Nenhuma diferença: as duas versões fizeram exatamente os mesmos pontos.
Se você esperava alguma, confira os dois arquivos ou indique um adversário contra o qual a mudança deveria ajudar.</translation>
    </message>
    <message>
        <source>The difference could be luck.
To find a smaller change, run once more with --games %1, or name only the opponents that it is meant for.</source>
        <translation>A diferença pode ser sorte.
Para detectar uma mudança menor, rode de novo com --games %1 ou indique só os adversários contra os quais ela deveria ajudar.</translation>
    </message>
    <message>
        <source>Points per round against</source>
        <translation>Pontos por rodada contra</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Diferença</translation>
    </message>
    <message>
        <source>All opponents</source>
        <translation>Todos os adversários</translation>
    </message>
    <message>
        <source>The points include forfeits: %L1 by the old version and %L2 by the new. Fix those first.</source>
        <translation>Os pontos incluem derrotas por W.O.: %L1 da versão antiga e %L2 da nova. Corrija isso primeiro.</translation>
    </message>
    <message>
        <source>The folder of --%1 is inside the report&apos;s, and holds every bot&apos;s logs. Do not hand it out.</source>
        <translation>A pasta de --%1 fica dentro da pasta do relatório e contém os registros de todos os robôs. Não a distribua.</translation>
    </message>
</context>
<context>
    <name>KeptTournament</name>
    <message>
        <source>--keep stores at most %L1 matches and %L2 rounds. Play fewer, or leave it out.</source>
        <translation>--keep guarda no máximo %L1 partidas e %L2 rodadas. Jogue menos ou não use essa opção.</translation>
    </message>
    <message>
        <source>Could not read &apos;%1&apos;: %2</source>
        <translation>Não foi possível ler &apos;%1&apos;: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is damaged, or is not a kept tournament. It was left as it is. Delete it to play every match again, or give --keep another folder.</source>
        <translation>&apos;%1&apos; está danificado ou não é um torneio guardado, e não foi alterado. Apague-o para jogar todas as partidas de novo ou indique outra pasta em --keep.</translation>
    </message>
    <message>
        <source>Matches stored for the next run: %L1.</source>
        <translation>Partidas guardadas para a próxima vez: %L1.</translation>
    </message>
    <message>
        <source>Matches kept from the last run: %L1. Played now: %L2.</source>
        <translation>Partidas aproveitadas da última vez: %L1. Jogadas agora: %L2.</translation>
    </message>
    <message>
        <source>A match is kept only if the seed, the options and all that its bots can read are unchanged. Without isolation, a single file can read anything.</source>
        <translation>Uma partida só é mantida se a semente, as opções e tudo o que os robôs dela podem ler continuarem iguais. Sem isolamento, um arquivo avulso pode ler qualquer coisa.</translation>
    </message>
</context>
<context>
    <name>Kit</name>
    <message>
        <source>assignment</source>
        <comment>a file&apos;s name</comment>
        <translation>enunciado</translation>
    </message>
    <message>
        <source>The rest talks to the referee. Start any print of your own with #.</source>
        <translation>O resto conversa com o juiz. Se for imprimir algo seu, comece a linha com #.</translation>
    </message>
    <message>
        <source>My bot</source>
        <translation>Meu robô</translation>
    </message>
    <message>
        <source>Give your bot&apos;s file, as in: python3 test_bot.py bot.py</source>
        <translation>Informe o arquivo do seu robô, assim: python3 test_bot.py bot.py</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>O arquivo %1 não existe.</translation>
    </message>
    <message>
        <source>This bot needs %1, which could not be run on this computer.</source>
        <translation>Este robô precisa de %1, que não pôde ser executado neste computador.</translation>
    </message>
    <message>
        <source>A JanKenPon player cannot be tried here. Use jokenpo-cli check.</source>
        <translation>Um jogador do JanKenPon não pode ser testado aqui. Use jokenpo-cli check.</translation>
    </message>
    <message>
        <source>At start-up:</source>
        <translation>Ao iniciar:</translation>
    </message>
    <message>
        <source>Round %1:</source>
        <translation>Rodada %1:</translation>
    </message>
    <message>
        <source>no answer in time. Is it stuck in a loop, or is a new line or a flush missing?</source>
        <translation>não respondeu a tempo. Ficou preso num laço, ou faltou uma quebra de linha ou um flush?</translation>
    </message>
    <message>
        <source>it ended before the match was over, with status %1.</source>
        <translation>terminou antes do fim da partida, com o código %1.</translation>
    </message>
    <message>
        <source>it answered “%1” instead of “ready NAME”.</source>
        <translation>ele respondeu “%1” em vez de “ready NOME”.</translation>
    </message>
    <message>
        <source>it flooded its output. Is it printing in an endless loop?</source>
        <translation>ele escreveu demais na saída. Será que está imprimindo em um laço infinito?</translation>
    </message>
    <message>
        <source>The end of its log:</source>
        <translation>O final do registro:</translation>
    </message>
    <message>
        <source>rounds won: %1, lost: %1</source>
        <translation>rodadas ganhas: %1, perdidas: %1</translation>
    </message>
    <message>
        <source>only the teacher can find this out</source>
        <translation>só o professor consegue verificar</translation>
    </message>
    <message>
        <source>Points so far: %1 of %1</source>
        <translation>Pontos até agora: %1 de %1</translation>
    </message>
    <message>
        <source>The bot is ready to play.</source>
        <translation>O robô está pronto para jogar.</translation>
    </message>
    <message>
        <source>The bot would forfeit.</source>
        <translation>O robô perderia por W.O.</translation>
    </message>
    <message>
        <source>Write a bot that reads its opponent</source>
        <translation>Escreva um robô que lê o adversário</translation>
    </message>
    <message>
        <source>Choose a starter: bot.py (Python), bot.c (C) or Bot.java (Java). It plays at random.</source>
        <translation>Escolha um código inicial: bot.py (Python), bot.c (C) ou Bot.java (Java). Ele joga ao acaso.</translation>
    </message>
    <message>
        <source>Change its function choose(), so that it finds its opponent&apos;s habits and beats them.</source>
        <translation>Altere a função choose() para que ele descubra as manias do adversário e tire proveito delas.</translation>
    </message>
    <message>
        <source>Try it as often as you like. This needs only Python 3, and gcc or a JDK for C or Java:</source>
        <translation>Teste quantas vezes quiser. Basta ter o Python 3 e, para C ou Java, o gcc ou um JDK:</translation>
    </message>
    <message>
        <source>Hand in your bot&apos;s source, with any helper files of your own. An unchanged starter gets no grade.</source>
        <translation>Entregue o código-fonte do robô, com os arquivos auxiliares que você tiver criado. O código inicial sem alterações fica sem nota.</translation>
    </message>
    <message>
        <source>The tournament</source>
        <translation>O torneio</translation>
    </message>
    <message>
        <source>Every bot also plays every other. With streak scoring, a win is worth 1 point, a second in a row 2, and each further one 3. A loss costs 1, and a tie ends the streak. A forfeit counts as losing every round.</source>
        <translation>Cada robô também joga contra todos os outros. Na pontuação por vitórias consecutivas, uma vitória vale 1 ponto, a segunda seguida vale 2, e cada uma das próximas, 3. Uma derrota tira 1 ponto, e um empate encerra a sequência. Um W.O. conta como perder todas as rodadas.</translation>
    </message>
    <message>
        <source>Jokenpo · assignment</source>
        <translation>Jokenpô · enunciado</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>O que fazer</translation>
    </message>
    <message>
        <source>In all the matches of this table.</source>
        <translation>Em todas as partidas desta tabela.</translation>
    </message>
    <message>
        <source>All for the first place and none for the last, in even steps.</source>
        <translation>Tudo para o primeiro lugar e nada para o último, em degraus iguais.</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>The grade</source>
        <translation>A nota</translation>
    </message>
    <message>
        <source>Each match has %L1 rounds. To beat a bot, lead by more than luck could: rounds won minus rounds lost must be over %L2 times the square root of their sum. If your bot takes its randomness from the match&apos;s seed, as the starters do, the same code gets the same grade.</source>
        <translation>Cada partida tem %L1 rodadas. Para vencer um robô, a vantagem precisa ser maior do que a sorte daria: as rodadas ganhas menos as perdidas devem passar de %L2 vezes a raiz quadrada da soma delas. Se o seu robô sortear a partir da semente da partida, como fazem os códigos iniciais, o mesmo código recebe sempre a mesma nota.</translation>
    </message>
    <message>
        <source>How a bot talks to the referee</source>
        <translation>Como o robô conversa com o juiz</translation>
    </message>
    <message>
        <source>The starters do this for you. A bot reads lines on standard input, and has 1 second for each move. It forfeits the match if it is late, crashes or prints anything else. A line that starts with # is ignored.</source>
        <translation>Os códigos iniciais já fazem isso. O robô lê linhas da entrada padrão e tem 1 segundo para cada jogada. Perde a partida por W.O. se demorar, travar ou imprimir qualquer outra coisa. Uma linha que começa com # é ignorada.</translation>
    </message>
    <message>
        <source>It reads</source>
        <translation>Ele lê</translation>
    </message>
    <message>
        <source>It prints</source>
        <translation>Ele imprime</translation>
    </message>
    <message>
        <source>ready NAME</source>
        <translation>ready NOME</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Nothing. Its own move comes first.</source>
        <translation>Nada. A jogada dele vem primeiro.</translation>
    </message>
    <message>
        <source>Nothing. It ends.</source>
        <translation>Nada. Ele termina.</translation>
    </message>
    <message>
        <source>Python bots for Kaggle, freeCodeCamp and rpscontest.com play as they are.</source>
        <translation>Robôs em Python feitos para o Kaggle, o freeCodeCamp e o rpscontest.com jogam sem precisar de mudanças.</translation>
    </message>
    <message>
        <source>Your bot. Write its strategy in choose(), and try it with:</source>
        <translation>Seu robô. Escreva a estratégia dele em choose() e teste com:</translation>
    </message>
    <message>
        <source>Returns the next move. The rounds so far come oldest first; at first there are none.</source>
        <translation>Devolve a próxima jogada. As rodadas anteriores vêm em ordem; no começo, não há nenhuma.</translation>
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
    <message>
        <source>FILE</source>
        <translation>ARQUIVO</translation>
    </message>
    <message>
        <source>A game file, a class, a bot or a table to open.</source>
        <translation>Um arquivo de partidas, uma turma, um robô ou uma tabela para abrir.</translation>
    </message>
    <message>
        <source>There is no file &apos;%1&apos; to open.</source>
        <translation>Não existe o arquivo &apos;%1&apos; para abrir.</translation>
    </message>
    <message>
        <source>Open a room there, and print its URL. Port 0 takes a free one.</source>
        <translation>Abre uma sala nesse endereço e imprime a URL dela. A porta 0 escolhe uma livre.</translation>
    </message>
    <message>
        <source>ADDRESS:PORT</source>
        <translation>ENDEREÇO:PORTA</translation>
    </message>
    <message>
        <source>A room needs one of this computer&apos;s IPv4 addresses and a port, such as 192.168.0.7:8642, not &apos;%1&apos;.</source>
        <translation>A sala precisa de um endereço IPv4 deste computador e de uma porta, como 192.168.0.7:8642, e não &apos;%1&apos;.</translation>
    </message>
</context>
<context>
    <name>MatchNotices</name>
    <message>
        <source>This match is too short to study you, so I&apos;ll be rolling dice.</source>
        <translation>Não dá tempo de te estudar nesta partida: vou jogar na sorte.</translation>
    </message>
    <message>
        <source>Remember me</source>
        <translation>Lembre de mim</translation>
    </message>
    <message>
        <source>In this match and its rematches, it also counts your earlier rounds.</source>
        <translation>Nesta partida e nas revanches, o robô conta também suas rodadas anteriores.</translation>
    </message>
    <message>
        <source>Play the Mind Reader</source>
        <translation>Leitor de Mentes</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>This match is still on, so your changes wait for the next one.</source>
        <translation>Esta partida ainda não acabou. As mudanças valem para a próxima.</translation>
    </message>
    <message>
        <source>Start it now</source>
        <translation>Começar agora</translation>
    </message>
    <message>
        <source>Undo changes</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Your unfinished match is kept in History.</source>
        <translation>A partida inacabada ficou no Histórico.</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>Voltar a ela</translation>
    </message>
    <message numerus="yes">
        <source>Move the %Ln match(es) played as “You”, and any stars, to %1?</source>
        <translation>
            <numerusform>Passar para %1 a partida jogada como “Você”, e também as estrelas?</numerusform>
            <numerusform>Passar para %1 as %Ln partidas jogadas como “Você”, e também as estrelas?</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes, that was me</source>
        <translation>Sim, era eu</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
</context>
<context>
    <name>MatchText</name>
    <message>
        <source>Round %L1 of %L2</source>
        <translation>Rodada %L1 de %L2</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Rodada %L1</translation>
    </message>
    <message>
        <source>Score: %1 %2, %3 %4</source>
        <translation>Placar: %1 %2, %3 %4</translation>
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
        <translation>Cada um usa suas teclas, ou passem o mouse</translation>
    </message>
    <message>
        <source>Start them off, or step through round by round</source>
        <translation>Dê a largada ou avance rodada por rodada</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>Falta escolher: %1</translation>
    </message>
    <message>
        <source>Both forfeit the match</source>
        <translation>Os dois perdem por W.O.</translation>
    </message>
    <message>
        <source>%1 forfeits the match</source>
        <translation>%1 perde por W.O.</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>com ajuda</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Ganha quem fizer %L1</translation>
    </message>
    <message>
        <source>Both ready!</source>
        <translation>Todo mundo pronto!</translation>
    </message>
    <message>
        <source>It&apos;s a tie</source>
        <translation>Empatou</translation>
    </message>
    <message>
        <source>It&apos;s a draw!</source>
        <translation>Deu empate!</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Jogo livre</translation>
    </message>
    <message>
        <source>Best of %L1</source>
        <translation>Melhor de %L1</translation>
    </message>
    <message>
        <source>%1 vs %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>My guess was %1: right</source>
        <translation>Meu palpite foi %1: acertei</translation>
    </message>
    <message>
        <source>My guess was %1: wrong</source>
        <translation>Meu palpite foi %1: errei</translation>
    </message>
    <message>
        <source>No idea</source>
        <translation>Sei lá!</translation>
    </message>
</context>
<context>
    <name>MindText</name>
    <message>
        <source>No guesses yet</source>
        <translation>Nenhum palpite ainda</translation>
    </message>
    <message>
        <source>%1 looks on</source>
        <translation>%1 observa</translation>
    </message>
    <message>
        <source>What I expected</source>
        <translation>O que eu esperava</translation>
    </message>
    <message>
        <source>What I expect</source>
        <translation>O que eu espero</translation>
    </message>
    <message>
        <source>I&apos;m only watching.</source>
        <translation>Só estou assistindo.</translation>
    </message>
    <message numerus="yes">
        <source>No reads in %Ln guess(es)</source>
        <translation>
            <numerusform>Nenhum acerto em %Ln palpite</numerusform>
            <numerusform>Nenhum acerto em %Ln palpites</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>I read you %Ln time(s) in %1</source>
        <translation>
            <numerusform>Adivinhei %Ln vez em %1</numerusform>
            <numerusform>Adivinhei %Ln vezes em %1</numerusform>
        </translation>
    </message>
    <message>
        <source>could be plain luck</source>
        <translation>pode ser só sorte</translation>
    </message>
    <message>
        <source>luck gives about %1</source>
        <translation>só na sorte, seria por volta de %1</translation>
    </message>
    <message>
        <source>The row for %1 was empty</source>
        <translation>A linha de %1 estava vazia</translation>
    </message>
    <message>
        <source>P(%1 | their %2) = %3/%4 = %5</source>
        <translation>P(%1 | rival jogou %2) = %3/%4 = %5</translation>
    </message>
    <message>
        <source>P(%1 | my %2) = %3/%4 = %5</source>
        <translation>P(%1 | eu joguei %2) = %3/%4 = %5</translation>
    </message>
    <message>
        <source>So far, neither of you is easier to read.</source>
        <translation>Até agora, ninguém é mais previsível.</translation>
    </message>
    <message>
        <source>I have nothing to go on yet.</source>
        <translation>Ainda não tenho nenhuma pista.</translation>
    </message>
    <message>
        <source>%1, I don&apos;t know what you do yet.</source>
        <translation>%1, ainda não sei o que você faz.</translation>
    </message>
    <message>
        <source>%1, no move stands out.</source>
        <translation>%1, nenhuma jogada se destaca.</translation>
    </message>
    <message>
        <source>%1, you go for %2.</source>
        <translation>%1, você vai de %2.</translation>
    </message>
    <message>
        <source>%1, you might go for %2.</source>
        <translation>%1, talvez você vá de %2.</translation>
    </message>
    <message>
        <source>You have no favourite yet.</source>
        <translation>Você ainda não tem jogada favorita.</translation>
    </message>
    <message>
        <source>Your favourite is %1.</source>
        <translation>Sua jogada favorita é %1.</translation>
    </message>
    <message>
        <source>I always expect your last move again: %1.</source>
        <translation>Sempre espero que você repita a jogada: %1.</translation>
    </message>
    <message>
        <source>I haven&apos;t seen this before.</source>
        <translation>Nunca vi isso antes.</translation>
    </message>
    <message>
        <source>Last time, %1 came next.</source>
        <translation>Da última vez, veio %1 em seguida.</translation>
    </message>
    <message numerus="yes">
        <source>Your latest %Ln move(s) also came up to round %1.</source>
        <translation>
            <numerusform>Você fez essa mesma jogada na rodada %1.</numerusform>
            <numerusform>Você fez essas mesmas %Ln jogadas até a rodada %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>You look random to me.</source>
        <translation>Parece que você joga na sorte.</translation>
    </message>
    <message>
        <source>My clues count for little.</source>
        <translation>Minhas pistas valem pouco.</translation>
    </message>
    <message>
        <source>I sent this forecast myself.</source>
        <translation>Fui eu que mandei esta previsão.</translation>
    </message>
    <message>
        <source>I sent no forecast for this round.</source>
        <translation>Não mandei previsão para esta rodada.</translation>
    </message>
    <message numerus="yes">
        <source>You did it %Ln time(s) in %1.</source>
        <translation>
            <numerusform>Você fez isso %Ln vez em %1.</numerusform>
            <numerusform>Você fez isso %Ln vezes em %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>After facing %1</source>
        <translation>Depois de enfrentar %1</translation>
    </message>
    <message>
        <source>After my %1</source>
        <translation>Depois que eu jogo %1</translation>
    </message>
    <message>
        <source>%1, it&apos;s a toss-up between %2.</source>
        <translation>%1, fica entre %2.</translation>
    </message>
    <message>
        <source>So far %1 is easier to read. Right guesses: %2 to %3.</source>
        <translation>Até agora, %1 é mais previsível. Acertos: %2 a %3.</translation>
    </message>
    <message>
        <source>This could be plain luck.</source>
        <translation>Pode ter sido só sorte.</translation>
    </message>
    <message>
        <source>P(%1) = %2/%3 = %4</source>
        <translation>P(%1) = %2/%3 = %4</translation>
    </message>
    <message>
        <source>My first move will pick a row</source>
        <translation>Minha primeira jogada escolhe a linha</translation>
    </message>
</context>
<context>
    <name>MoveWords</name>
    <message>
        <source>&apos;%1&apos; should be a code and a move, as in 1=rock.</source>
        <translation>&apos;%1&apos; deveria ser um código e uma jogada, como em 1=pedra.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is given two meanings.</source>
        <translation>&apos;%1&apos; recebeu dois significados.</translation>
    </message>
</context>
<context>
    <name>NotebookPage</name>
    <message>
        <source>Rounds 1 to %L1</source>
        <translation>Rodadas 1 a %L1</translation>
    </message>
    <message>
        <source>After that</source>
        <translation>Depois</translation>
    </message>
    <message>
        <source>What it played next</source>
        <translation>O que ele jogou em seguida</translation>
    </message>
    <message>
        <source>Its real table</source>
        <translation>A tabela real</translation>
    </message>
    <message>
        <source>Your counts without the cue:
%1

The same rounds with it:
%2</source>
        <translation>Suas contagens sem a pista:
%1

As mesmas rodadas com ela:
%2</translation>
    </message>
    <message>
        <source>Row in use: %1</source>
        <translation>Linha em uso: %1</translation>
    </message>
    <message>
        <source>Your bot&apos;s table</source>
        <translation>A tabela do seu robô</translation>
    </message>
</context>
<context>
    <name>NotebookText</name>
    <message>
        <source>This one is reading you, and its counts may mislead. Repeat a move for a while, and watch what it does.</source>
        <translation>Esse robô está lendo você, e as contagens podem enganar. Repita uma jogada por um tempo e veja o que ele faz.</translation>
    </message>
    <message>
        <source>It keeps to its habit most of the time, but it slips now and then.</source>
        <translation>Ele segue a mania quase sempre, mas às vezes escorrega.</translation>
    </message>
    <message>
        <source>Its first favourite</source>
        <translation>A primeira favorita</translation>
    </message>
    <message>
        <source>Its favourite now</source>
        <translation>A favorita de agora</translation>
    </message>
    <message>
        <source>Keep throwing: its favourite will change once.</source>
        <translation>Continue jogando: a favorita dele vai mudar uma vez.</translation>
    </message>
    <message>
        <source>You can call it once every row has %L1 counts.</source>
        <translation>Você pode responder quando cada linha tiver %L1 anotações.</translation>
    </message>
    <message>
        <source>Wrong: it goes by another cue.</source>
        <translation>Errou: ele segue outra pista.</translation>
    </message>
    <message>
        <source>Wrong: look again at “%1”.</source>
        <translation>Errou: confira “%1”.</translation>
    </message>
    <message>
        <source>It was %1 in disguise. %2</source>
        <translation>Era o robô %1 disfarçado. %2</translation>
    </message>
    <message>
        <source>Its slips are marked among the rounds.</source>
        <translation>Os deslizes dele estão marcados nas rodadas.</translation>
    </message>
    <message>
        <source>It guesses your next move from your past moves, and plays what beats its guess.</source>
        <translation>Ele adivinha sua próxima jogada pelas anteriores e joga o que ganha do palpite.</translation>
    </message>
    <message>
        <source>It ignores you. It has a favourite move, and changes it once.</source>
        <translation>Ele ignora você. Tem uma jogada favorita e troca de favorita uma vez.</translation>
    </message>
    <message>
        <source>Its next move depends on the last result.</source>
        <translation>A próxima jogada dele depende do último resultado.</translation>
    </message>
    <message>
        <source>Its next move depends on its own last move.</source>
        <translation>A próxima jogada dele depende da última que ele fez.</translation>
    </message>
    <message>
        <source>Its next move depends on your last move.</source>
        <translation>A próxima jogada dele depende da sua última jogada.</translation>
    </message>
    <message>
        <source>It expects the move that you have played most. Feed it one move, then beat its answer.</source>
        <translation>Ele espera a jogada que você mais fez. Repita uma jogada várias vezes e depois ganhe da resposta dele.</translation>
    </message>
    <message>
        <source>It expects you to repeat. Go Rock, Scissors, Paper, and round again.</source>
        <translation>Ele acha que você vai repetir. Jogue Pedra, Tesoura, Papel, e recomece.</translation>
    </message>
    <message>
        <source>“%1” points to %2.</source>
        <translation>“%1” aponta para %2.</translation>
    </message>
    <message>
        <source>Count by each cue (key C) until one move stands out in every row. Then call it.</source>
        <translation>Conte por cada pista (tecla C) até uma jogada se destacar em cada linha. Aí responda.</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jogar</translation>
    </message>
    <message>
        <source>&amp;Challenges</source>
        <translation>&amp;Desafios</translation>
    </message>
    <message>
        <source>&amp;Tournament</source>
        <translation>&amp;Torneio</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Histórico</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Regras</translation>
    </message>
</context>
<context>
    <name>PhoneApi</name>
    <message>
        <source>The host has removed you from this room.</source>
        <translation>Você não está mais nesta sala. Fale com quem a abriu.</translation>
    </message>
    <message>
        <source>The room is locked. Ask the host to unlock it, and you will get in.</source>
        <translation>A sala está trancada. Peça para destrancarem, e você entra em seguida.</translation>
    </message>
    <message>
        <source>The tournament has begun</source>
        <translation>O torneio já começou</translation>
    </message>
    <message>
        <source>You have no bot in this one.</source>
        <translation>Você ficou sem robô neste.</translation>
    </message>
    <message>
        <source>Your bot is playing!</source>
        <translation>Seu robô está jogando!</translation>
    </message>
    <message>
        <source>Watch it on the big screen.</source>
        <translation>Acompanhe no telão.</translation>
    </message>
    <message>
        <source>Your bot won!</source>
        <translation>Seu robô venceu!</translation>
    </message>
    <message>
        <source>Your bot came second!</source>
        <translation>Seu robô ficou em segundo!</translation>
    </message>
    <message>
        <source>Your bot came third!</source>
        <translation>Seu robô ficou em terceiro!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Boa disputa!</translation>
    </message>
    <message>
        <source>Place %L1 of %L2</source>
        <translation>%L1º lugar entre %L2</translation>
    </message>
    <message>
        <source>To play, allow cookies for this page and reload it.</source>
        <translation>Para jogar, permita cookies nesta página e recarregue-a.</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>A sala está cheia.</translation>
    </message>
</context>
<context>
    <name>PhoneBet</name>
    <message>
        <source>You threw %1. I had guessed %2.</source>
        <translation>Você jogou %1. Meu palpite era %2.</translation>
    </message>
</context>
<context>
    <name>PhonePage</name>
    <message>
        <source>en</source>
        <extracomment>The tag of this language in HTML.</extracomment>
        <translation>pt-BR</translation>
    </message>
    <message>
        <source>Jokenpo</source>
        <translation>Jokenpô</translation>
    </message>
    <message>
        <source>Joining the room…</source>
        <translation>Entrando na sala…</translation>
    </message>
    <message>
        <source>Turn JavaScript on to play.</source>
        <translation>Ative o JavaScript para jogar.</translation>
    </message>
    <message>
        <source>This room has closed. Thanks for playing!</source>
        <translation>Esta sala fechou. Valeu por jogar!</translation>
    </message>
    <message>
        <source>You played in another tab. This one has caught up.</source>
        <translation>Você jogou em outra aba. Esta já foi atualizada.</translation>
    </message>
    <message>
        <source>My guess</source>
        <translation>Meu palpite</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
    <message>
        <source>Your throw</source>
        <translation>Sua jogada</translation>
    </message>
    <message>
        <source>Is it fair?</source>
        <translation>Tem trapaça?</translation>
    </message>
    <message>
        <source>I seal each guess before you throw. A seal is the start of a SHA-256 hash, so I cannot change the guess afterwards.</source>
        <translation>Eu lacro cada palpite antes de você jogar. O lacre é o começo de um hash SHA-256, então não tenho como trocar o palpite depois.</translation>
    </message>
    <message>
        <source>The seal of my next guess</source>
        <translation>O lacre do meu próximo palpite</translation>
    </message>
    <message>
        <source>The last seal, and a command that checks it</source>
        <translation>O último lacre, e um comando para conferir</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>No single habit gave you away.</source>
        <translation>Nenhuma mania em especial te entregou.</translation>
    </message>
    <message>
        <source>against</source>
        <translation>contra</translation>
    </message>
    <message>
        <source>Now look at the big screen.</source>
        <translation>Agora olhe para o telão.</translation>
    </message>
    <message>
        <source>Build a bot</source>
        <translation>Montar um robô</translation>
    </message>
    <message>
        <source>Tap a move to enter the tournament.</source>
        <translation>Toque numa jogada para entrar no torneio.</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Enviando…</translation>
    </message>
    <message>
        <source>Your bot is in. You can still change it.</source>
        <translation>Robô inscrito. Ainda dá para mudar.</translation>
    </message>
    <message>
        <source>The room is out of reach, or has closed. Nothing is lost: trying again…</source>
        <translation>A sala está fora de alcance ou foi fechada. Nada se perdeu: tentando de novo…</translation>
    </message>
    <message>
        <source>I, your bot, look at</source>
        <translation>Sou o seu robô. Eu observo:</translation>
    </message>
    <message>
        <source>Tap what I play next. With several, I draw one.</source>
        <translation>Toque no que eu jogo em seguida. Se marcar várias, eu sorteio uma.</translation>
    </message>
    <message>
        <source>Your other table is in. Tap a move to use this one.</source>
        <translation>A sua outra tabela está inscrita. Toque numa jogada para usar esta.</translation>
    </message>
</context>
<context>
    <name>Picks</name>
    <message>
        <source>--pick takes STUDENT=FILE, not &apos;%1&apos;.</source>
        <translation>--pick aceita ALUNO=ARQUIVO, e não &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>--pick needs a class&apos;s zip or a folder of students&apos; folders.</source>
        <translation>--pick precisa do zip de uma turma ou de uma pasta com as pastas dos alunos.</translation>
    </message>
    <message>
        <source>--pick: no student is called &apos;%1&apos;. The students are: %2.</source>
        <translation>--pick: nenhum aluno se chama &apos;%1&apos;. Os alunos são: %2.</translation>
    </message>
    <message>
        <source>--pick: %1 handed in nothing that could be a bot.</source>
        <translation>--pick: %1 não entregou nada que possa ser um robô.</translation>
    </message>
    <message>
        <source>--pick: %1 has no bot called &apos;%2&apos;. The choices are: %3.</source>
        <translation>--pick: %1 não tem um robô chamado &apos;%2&apos;. As opções são: %3.</translation>
    </message>
    <message>
        <source>--pick: %1 has several files called &apos;%2&apos;. The choices are: %3.</source>
        <translation>--pick: %1 tem vários arquivos chamados &apos;%2&apos;. As opções são: %3.</translation>
    </message>
    <message>
        <source>Choose one with --pick &quot;%1&quot;, for example.</source>
        <translation>Escolha um, por exemplo com --pick &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>STUDENT=FILE</source>
        <translation>ALUNO=ARQUIVO</translation>
    </message>
    <message>
        <source>It has other files, which --pick can choose: %1.</source>
        <translation>Há outros arquivos, que --pick pode escolher: %1.</translation>
    </message>
</context>
<context>
    <name>PlayerNames</name>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>Âmbar</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Laranja</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Cinza</translation>
    </message>
    <message>
        <source>Lilac</source>
        <translation>Lilás</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violeta</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>Turquesa</translation>
    </message>
    <message>
        <source>Coral</source>
        <translation>Coral</translation>
    </message>
    <message>
        <source>Indigo</source>
        <translation>Anil</translation>
    </message>
    <message>
        <source>Ruby</source>
        <translation>Rubi</translation>
    </message>
    <message>
        <source>Jade</source>
        <translation>Jade</translation>
    </message>
    <message>
        <source>Otter</source>
        <translation>Lontra</translation>
    </message>
    <message>
        <source>Llama</source>
        <translation>Lhama</translation>
    </message>
    <message>
        <source>Toucan</source>
        <translation>Tucano</translation>
    </message>
    <message>
        <source>Jaguar</source>
        <translation>Onça</translation>
    </message>
    <message>
        <source>Macaw</source>
        <translation>Arara</translation>
    </message>
    <message>
        <source>Puma</source>
        <translation>Puma</translation>
    </message>
    <message>
        <source>Heron</source>
        <translation>Garça</translation>
    </message>
    <message>
        <source>Coati</source>
        <translation>Quati</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Coruja</translation>
    </message>
    <message>
        <source>Dolphin</source>
        <translation>Golfinho</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Koala</source>
        <translation>Coala</translation>
    </message>
    <message>
        <source>Falcon</source>
        <translation>Falcão</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>Tigre</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pinguim</translation>
    </message>
    <message>
        <source>Lynx</source>
        <translation>Lince</translation>
    </message>
    <message>
        <source>Capybara</source>
        <translation>Capivara</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Raposa</translation>
    </message>
    <message>
        <source>Armadillo</source>
        <translation>Tatu</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>Lobo</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>A colour and an animal.</extracomment>
        <translation>%2 %1</translation>
    </message>
</context>
<context>
    <name>PlayerRecords</name>
    <message>
        <source>Moving the matches…</source>
        <translation>Transferindo as partidas…</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jogador %1</translation>
    </message>
    <message>
        <source>Table bot</source>
        <translation>Robô de tabela</translation>
    </message>
</context>
<context>
    <name>PooledGames</name>
    <message>
        <source>No person plays in those games.</source>
        <translation>Nenhuma pessoa joga nessas partidas.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln game(s) with another number of moves.</source>
        <translation>
            <numerusform>%Ln partida com outro número de jogadas possíveis ficou de fora.</numerusform>
            <numerusform>%Ln partidas com outro número de jogadas possíveis ficaram de fora.</numerusform>
        </translation>
    </message>
    <message>
        <source>the die</source>
        <translation>o dado</translation>
    </message>
    <message>
        <source>the room</source>
        <translation>a sala</translation>
    </message>
    <message>
        <source>We won</source>
        <translation>Ganhamos</translation>
    </message>
    <message>
        <source>We lost</source>
        <translation>Perdemos</translation>
    </message>
    <message>
        <source>We tied</source>
        <translation>Empatamos</translation>
    </message>
    <message>
        <source>We played %1</source>
        <translation>Jogamos %1</translation>
    </message>
    <message>
        <source>They played %1</source>
        <translation>O adversário jogou %1</translation>
    </message>
    <message>
        <source>After two different moves, %1 threw the third %2 of the time. Chance gives %3.</source>
        <translation>Depois de duas jogadas diferentes, %1 escolheu a terceira em %2 das vezes. O acaso dá %3.</translation>
    </message>
    <message>
        <source>Chance gives the outlined cell %1. The difference is beyond luck.</source>
        <translation>O acaso dá %1 à casa destacada. A diferença vai além da sorte.</translation>
    </message>
    <message>
        <source>Chance gives the outlined cell %1. Any difference could be luck.</source>
        <translation>O acaso dá %1 à casa destacada. Qualquer diferença pode ser sorte.</translation>
    </message>
</context>
<context>
    <name>PredictabilityChart</name>
    <message numerus="yes">
        <source>%1: %2 of %Ln move(s) guessed</source>
        <translation>
            <numerusform>%1: adivinhou %2 de %Ln jogada</numerusform>
            <numerusform>%1: adivinhou %2 de %Ln jogadas</numerusform>
        </translation>
    </message>
    <message>
        <source>It takes 20 unassisted rounds to draw the first point.</source>
        <translation>São necessárias 20 rodadas sem ajuda para marcar o primeiro ponto.</translation>
    </message>
    <message>
        <source>Predictability</source>
        <translation>Previsibilidade</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>acaso</translation>
    </message>
</context>
<context>
    <name>QualityText</name>
    <message>
        <source>%1 in %2</source>
        <translation>%1 em %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln rodada</numerusform>
            <numerusform>%Ln rodadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Acaso</translation>
    </message>
    <message>
        <source>Right guesses</source>
        <translation>Palpites certos</translation>
    </message>
    <message>
        <source>In the first %L1 rounds</source>
        <translation>Nas primeiras %L1 rodadas</translation>
    </message>
    <message>
        <source>Bits per move</source>
        <translation>Bits por jogada</translation>
    </message>
    <message>
        <source>Calibration error</source>
        <translation>Erro de calibração</translation>
    </message>
    <message>
        <source>When it said</source>
        <translation>Quando disse</translation>
    </message>
    <message>
        <source>It was right</source>
        <translation>Acertou</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rodadas</translation>
    </message>
    <message>
        <source>Bits measure surprise: fewer is better.</source>
        <translation>Os bits medem a surpresa: quanto menos, melhor.</translation>
    </message>
    <message>
        <source>The calibration error is the mean gap between what it said and how often it was right.</source>
        <translation>O erro de calibração é a diferença média entre o que ele disse e o quanto acertou.</translation>
    </message>
    <message>
        <source>With so few rounds, much of that gap is luck.</source>
        <translation>Com tão poucas rodadas, boa parte dessa diferença é sorte.</translation>
    </message>
    <message>
        <source>± is one standard error, by whole games.</source>
        <translation>± é um erro-padrão, calculado por partida.</translation>
    </message>
</context>
<context>
    <name>ReadyBadge</name>
    <message>
        <source>Ready</source>
        <translation>Já escolheu</translation>
    </message>
</context>
<context>
    <name>ReasonText</name>
    <message>
        <source>%1 is overdue.</source>
        <translation>Já está na hora de vir %1.</translation>
    </message>
    <message>
        <source>%1 is your favourite.</source>
        <translation>Sua jogada favorita é %1.</translation>
    </message>
    <message>
        <source>%1 has had a bad run, so you may think it&apos;s due.</source>
        <translation>%1 vem dando errado, e você pode achar que agora vai.</translation>
    </message>
    <message>
        <source>%1 has been working for you.</source>
        <translation>%1 vem dando certo pra você.</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <extracomment>An occasion, such as &quot;After a loss&quot;, and what the player does then.</extracomment>
        <translation>%1, %2.</translation>
    </message>
    <message>
        <source>I learned that from recorded games.</source>
        <translation>Aprendi isso com partidas gravadas.</translation>
    </message>
    <message>
        <source>It&apos;s only a hunch.</source>
        <translation>É só um palpite.</translation>
    </message>
    <message numerus="yes">
        <source>You haven&apos;t played it for %Ln round(s).</source>
        <translation>
            <numerusform>Você não joga isso há %Ln rodada.</numerusform>
            <numerusform>Você não joga isso há %Ln rodadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It won, or would have, %Ln time(s) in the last %1.</source>
        <translation>
            <numerusform>Ganhou, ou ganharia, %Ln vez em %1.</numerusform>
            <numerusform>Ganhou, ou ganharia, %Ln vezes nas últimas %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You played it %Ln time(s) in the last %1.</source>
        <translation>
            <numerusform>Você jogou isso %Ln vez nas últimas %1.</numerusform>
            <numerusform>Você jogou isso %Ln vezes nas últimas %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You did it %Ln time(s) in the last %1.</source>
        <translation>
            <numerusform>Você fez isso %Ln vez nas últimas %1.</numerusform>
            <numerusform>Você fez isso %Ln vezes nas últimas %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That clue was right %Ln time(s) in the last %1.</source>
        <translation>
            <numerusform>Essa pista acertou %Ln vez nas últimas %1.</numerusform>
            <numerusform>Essa pista acertou %Ln vezes nas últimas %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>You go round in order: %1.</source>
        <translation>Você segue a ordem: %1.</translation>
    </message>
    <message>
        <source>You go round backwards: %1.</source>
        <translation>Você segue a ordem inversa: %1.</translation>
    </message>
    <message>
        <source>Lately, %1.</source>
        <translation>Ultimamente, %1.</translation>
    </message>
    <message>
        <source>After a loss</source>
        <translation>Depois de perder</translation>
    </message>
    <message>
        <source>After a tie</source>
        <translation>Depois de empatar</translation>
    </message>
    <message>
        <source>After a win</source>
        <translation>Depois de vencer</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Depois de %1</translation>
    </message>
    <message>
        <source>After %1 against %2</source>
        <translation>Depois de %1 contra %2</translation>
    </message>
    <message>
        <source>After facing %1</source>
        <translation>Depois de enfrentar %1</translation>
    </message>
    <message>
        <source>After my %1</source>
        <translation>Depois que eu jogo %1</translation>
    </message>
    <message>
        <source>you go for %1</source>
        <translation>você vai de %1</translation>
    </message>
    <message>
        <source>you repeat your move</source>
        <translation>você repete a jogada</translation>
    </message>
    <message>
        <source>you play what beats your last move</source>
        <translation>você joga o que ganha da sua última jogada</translation>
    </message>
    <message>
        <source>you play what loses to your last move</source>
        <translation>você joga o que perde para a sua última jogada</translation>
    </message>
    <message>
        <source>you copy their last move</source>
        <translation>você copia a última jogada do rival</translation>
    </message>
    <message>
        <source>you copy my last move</source>
        <translation>você copia minha última jogada</translation>
    </message>
    <message>
        <source>you play what beats their last move</source>
        <translation>você joga o que ganha da última jogada do rival</translation>
    </message>
    <message>
        <source>you play what beats my last move</source>
        <translation>você joga o que ganha da minha última jogada</translation>
    </message>
    <message>
        <source>you play what loses to their last move</source>
        <translation>você joga o que perde para a última jogada do rival</translation>
    </message>
    <message>
        <source>you play what loses to my last move</source>
        <translation>você joga o que perde para a minha última jogada</translation>
    </message>
    <message>
        <source>People like to open with %1.</source>
        <translation>O pessoal gosta de começar com %1.</translation>
    </message>
    <message>
        <source>People tend to play %1 here.</source>
        <translation>Nessa hora, o pessoal costuma jogar %1.</translation>
    </message>
    <message>
        <source>Your mix of moves points to %1.</source>
        <translation>Sua mistura de jogadas aponta para %1.</translation>
    </message>
    <message>
        <source>The order of your moves points to %1.</source>
        <translation>A ordem das suas jogadas aponta para %1.</translation>
    </message>
    <message>
        <source>The way you take wins and losses points to %1.</source>
        <translation>Seu jeito de ganhar e perder aponta para %1.</translation>
    </message>
    <message>
        <source>The way you answer each move points to %1.</source>
        <translation>Seu jeito de responder aponta para %1.</translation>
    </message>
    <message>
        <source>Your recent wins and losses point to %1.</source>
        <translation>Seus últimos resultados apontam para %1.</translation>
    </message>
    <message>
        <source>I&apos;ve seen rounds like these, and they point to %1.</source>
        <translation>Já vi rodadas assim, e elas apontam para %1.</translation>
    </message>
    <message>
        <source>If you&apos;re playing mind games, you&apos;ll pick %1.</source>
        <translation>Se estiver tentando me enganar, você vai de %1.</translation>
    </message>
    <message>
        <source>If you follow whichever plan is working, you&apos;ll pick %1.</source>
        <translation>Se seguir o plano que está dando certo, você vai de %1.</translation>
    </message>
    <message>
        <source>%1 would have worked for you lately.</source>
        <translation>%1 teria dado certo pra você.</translation>
    </message>
    <message>
        <source>You did it the last %1 times.</source>
        <translation>Você fez isso nas últimas %1 vezes.</translation>
    </message>
</context>
<context>
    <name>Remark</name>
    <message>
        <source>No idea that time</source>
        <translation>Essa eu não sabia</translation>
    </message>
    <message>
        <source>You kept me guessing</source>
        <translation>Você me deixou na dúvida</translation>
    </message>
    <message>
        <source>No move stood out</source>
        <translation>Nenhuma jogada se destacou</translation>
    </message>
    <message>
        <source>You again!</source>
        <translation>Você de novo!</translation>
    </message>
    <message numerus="yes">
        <source>I remember %Ln round(s) of yours</source>
        <translation>
            <numerusform>Lembro de %Ln rodada sua</numerusform>
            <numerusform>Lembro de %Ln rodadas suas</numerusform>
        </translation>
    </message>
    <message>
        <source>Hi! Let me study you</source>
        <translation>Oi! Deixa eu te estudar</translation>
    </message>
    <message numerus="yes">
        <source>Give me %Ln round(s) to learn your habits</source>
        <translation>
            <numerusform>Em %Ln rodada eu pego suas manias</numerusform>
            <numerusform>Em %Ln rodadas eu pego suas manias</numerusform>
        </translation>
    </message>
    <message>
        <source>Hi! Can you surprise me?</source>
        <translation>Oi! Será que você me engana?</translation>
    </message>
    <message>
        <source>Done studying!</source>
        <translation>Terminei de estudar!</translation>
    </message>
    <message>
        <source>Now I play for real</source>
        <translation>Agora é pra valer</translation>
    </message>
    <message>
        <source>Taking notes…</source>
        <translation>Anotando…</translation>
    </message>
    <message>
        <source>Interesting…</source>
        <translation>Interessante…</translation>
    </message>
    <message>
        <source>Go on…</source>
        <translation>Continue…</translation>
    </message>
    <message numerus="yes">
        <source>Still studying you: %Ln to go</source>
        <translation>
            <numerusform>Ainda estou te estudando (falta %Ln)</numerusform>
            <numerusform>Ainda estou te estudando (faltam %Ln)</numerusform>
        </translation>
    </message>
    <message>
        <source>I&apos;d have said %1. Right!</source>
        <translation>Eu diria %1. Acertei!</translation>
    </message>
    <message>
        <source>I&apos;d have said %1. Oops</source>
        <translation>Eu diria %1. Ops</translation>
    </message>
    <message>
        <source>I guessed %1…</source>
        <translation>Adivinhei %1…</translation>
    </message>
    <message>
        <source>but I threw at random</source>
        <translation>mas joguei na sorte</translation>
    </message>
    <message>
        <source>but I played it safe</source>
        <translation>mas joguei na defensiva</translation>
    </message>
    <message>
        <source>Lucky guess!</source>
        <translation>Arrisquei e acertei!</translation>
    </message>
    <message>
        <source>Got lucky there!</source>
        <translation>Dei sorte!</translation>
    </message>
    <message>
        <source>Thought so!</source>
        <translation>Imaginei!</translation>
    </message>
    <message>
        <source>I had a feeling!</source>
        <translation>Bem que desconfiei!</translation>
    </message>
    <message>
        <source>My guess paid off!</source>
        <translation>Meu palpite deu certo!</translation>
    </message>
    <message>
        <source>Knew it!</source>
        <translation>Eu sabia!</translation>
    </message>
    <message>
        <source>Called it!</source>
        <translation>Cantei a bola!</translation>
    </message>
    <message>
        <source>Saw that coming!</source>
        <translation>Tava na cara!</translation>
    </message>
    <message>
        <source>I expected %1 (%2)</source>
        <translation>Eu esperava %1 (%2)</translation>
    </message>
    <message>
        <source>I expected %1</source>
        <translation>Eu esperava %1</translation>
    </message>
    <message>
        <source>Wrong guess, lucky win</source>
        <translation>Errei e ganhei na sorte</translation>
    </message>
    <message>
        <source>Wrong guess</source>
        <translation>Chutei errado</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Não foi dessa vez</translation>
    </message>
    <message>
        <source>Hmm, missed</source>
        <translation>Hum, errei</translation>
    </message>
    <message>
        <source>You fooled me!</source>
        <translation>Você me enganou!</translation>
    </message>
    <message>
        <source>Nice one!</source>
        <translation>Mandou bem!</translation>
    </message>
    <message>
        <source>Didn&apos;t see that coming!</source>
        <translation>Por essa eu não esperava!</translation>
    </message>
    <message>
        <source>%1, on a hunch</source>
        <translation>%1, só no palpite</translation>
    </message>
    <message>
        <source>%1, only %2 sure</source>
        <translation>%1, com só %2 de certeza</translation>
    </message>
    <message>
        <source>%1, %2 sure</source>
        <translation>%1, com %2 de certeza</translation>
    </message>
    <message>
        <source>Torn between %1</source>
        <translation>Fiquei entre %1</translation>
    </message>
    <message>
        <source>Have we met?</source>
        <translation>A gente se conhece?</translation>
    </message>
    <message>
        <source>I&apos;ve forgotten all about you</source>
        <translation>Esqueci tudo sobre você</translation>
    </message>
    <message>
        <source>Hi! Good luck</source>
        <translation>Oi! Boa sorte</translation>
    </message>
    <message>
        <source>I&apos;ll be rolling dice this time</source>
        <translation>Desta vez vou jogar na sorte</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>Bom jogo!</translation>
    </message>
    <message>
        <source>I was only rolling dice</source>
        <translation>Eu só estava jogando na sorte</translation>
    </message>
    <message>
        <source>Good hunch!</source>
        <translation>Foi no palpite!</translation>
    </message>
    <message numerus="yes">
        <source>I watched your %Ln throw(s)</source>
        <translation>
            <numerusform>Eu vi a sua %Ln jogada</numerusform>
            <numerusform>Eu vi as suas %Ln jogadas</numerusform>
        </translation>
    </message>
    <message>
        <source>My guess is on the table</source>
        <translation>Meu palpite já está na mesa</translation>
    </message>
    <message>
        <source>You broke my run!</source>
        <translation>Quebrou minha sequência!</translation>
    </message>
    <message>
        <source>Two in a row!</source>
        <translation>Duas seguidas!</translation>
    </message>
    <message>
        <source>Three in a row!</source>
        <translation>Três seguidas!</translation>
    </message>
    <message>
        <source>Four in a row!</source>
        <translation>Quatro seguidas!</translation>
    </message>
    <message>
        <source>Five in a row!</source>
        <translation>Cinco seguidas!</translation>
    </message>
    <message>
        <source>%L1 in a row!</source>
        <translation>%L1 seguidas!</translation>
    </message>
    <message>
        <source>I expected %1, but threw at random</source>
        <translation>Eu esperava %1, mas joguei ao acaso</translation>
    </message>
    <message>
        <source>I expected %1, but played it safe</source>
        <translation>Eu esperava %1, mas preferi não arriscar</translation>
    </message>
    <message>
        <source>Throw on, and see me use them</source>
        <translation>Jogue e veja como eu as uso</translation>
    </message>
</context>
<context>
    <name>RoomQueries</name>
    <message>
        <source>That room is no longer in the history.</source>
        <translation>Essa sala não está mais no histórico.</translation>
    </message>
</context>
<context>
    <name>RoundCollector</name>
    <message>
        <source>Line %L1: the classic game has no Lizard or Spock.</source>
        <translation>Linha %L1: o jogo clássico não tem Lagarto nem Spock.</translation>
    </message>
    <message>
        <source>The file has more than %L1 games, the most that can be read. Split it.</source>
        <translation>O arquivo tem mais de %L1 partidas, o máximo que pode ser lido. Divida-o.</translation>
    </message>
    <message>
        <source>Line %L1: round %L2 is also on line %L3. Remove one, or say which column tells the games apart.</source>
        <translation>Linha %L1: a rodada %L2 também está na linha %L3. Apague uma delas, ou diga qual coluna separa as partidas.</translation>
    </message>
    <message>
        <source>Name that column as in --columns game=1, or keep the file&apos;s order with --columns round=none.</source>
        <translation>Indique essa coluna como em --columns game=1, ou mantenha a ordem do arquivo com --columns round=none.</translation>
    </message>
</context>
<context>
    <name>RowPairer</name>
    <message>
        <source>The file has a row for each player. Whoever comes first in a game is taken as the player, such as %1.</source>
        <translation>O arquivo tem uma linha para cada jogador. Quem aparece primeiro na partida fica como jogador, como %1.</translation>
    </message>
    <message>
        <source>Confirm that with %1, or exchange the two with --swap.</source>
        <translation>Confirme com %1, ou inverta os dois com --swap.</translation>
    </message>
    <message>
        <source>Line %L1: more than two players share a round, so each row is paired with the next.</source>
        <translation>Linha %L1: há mais de dois jogadores na mesma rodada, então cada linha fez par com a seguinte.</translation>
    </message>
    <message>
        <source>If a column tells their games apart, name it, as in --columns game=1.</source>
        <translation>Se alguma coluna separa as partidas deles, indique-a, como em --columns game=1.</translation>
    </message>
    <message>
        <source>The file has no opponent: it gives the moves of more than two people, and does not say who played whom.</source>
        <translation>O arquivo não tem adversário: traz as jogadas de mais de duas pessoas e não diz quem jogou contra quem.</translation>
    </message>
</context>
<context>
    <name>RowParser</name>
    <message>
        <source>The file has no round with both moves.</source>
        <translation>O arquivo não tem nenhuma rodada com as duas jogadas.</translation>
    </message>
    <message>
        <source>The rows were put in the order of their round numbers.</source>
        <translation>As linhas foram postas na ordem dos números das rodadas.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln row(s) with a move missing, from line %L1.</source>
        <translation>
            <numerusform>%Ln linha foi ignorada por faltar uma jogada: a linha %L1.</numerusform>
            <numerusform>%Ln linhas foram ignoradas por faltar uma jogada. A primeira é a linha %L1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ignored %Ln row(s) after the last round, from line %L1.</source>
        <translation>
            <numerusform>Foi ignorada %Ln linha depois da última rodada, a partir da linha %L1.</numerusform>
            <numerusform>Foram ignoradas %Ln linhas depois da última rodada, a partir da linha %L1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file has no &apos;match_id&apos; column, so its dates and settings are not read.</source>
        <translation>O arquivo não tem a coluna &apos;match_id&apos;, então as datas e as configurações dele não são lidas.</translation>
    </message>
    <message>
        <source>Confirm that with %1, or use %2.</source>
        <translation>Confirme com %1, ou use %2.</translation>
    </message>
    <message>
        <source>Line %L1 goes back to an earlier game, so the rows were regrouped.</source>
        <translation>A linha %L1 volta a uma partida anterior, então as linhas foram reagrupadas.</translation>
    </message>
    <message>
        <source>Line %L1 repeats the header with the players exchanged. Split the file there.</source>
        <translation>A linha %L1 repete o cabeçalho com os jogadores trocados. Divida o arquivo ali.</translation>
    </message>
    <message>
        <source>Line %L1 has more cells than the header. If a name holds the separator, put that name in quotes.</source>
        <translation>A linha %L1 tem mais células que o cabeçalho. Se algum nome contém o separador, ponha esse nome entre aspas.</translation>
    </message>
    <message>
        <source>The header does not line up with the rows, so it is not used. If a name holds the separator, put that name in quotes.</source>
        <translation>O cabeçalho não se alinha com as linhas, então não foi usado. Se algum nome contém o separador, ponha esse nome entre aspas.</translation>
    </message>
    <message>
        <source>Line %L1: the name &apos;%2&apos; cannot be read in this encoding.</source>
        <translation>Linha %L1: não é possível ler o nome &apos;%2&apos; nesta codificação.</translation>
    </message>
    <message>
        <source>The times in %1 run backwards, so the rows were read from the last to the first.</source>
        <translation>Os horários da %1 vão do mais recente ao mais antigo, por isso as linhas foram lidas da última para a primeira.</translation>
    </message>
    <message>
        <source>Line %L1: %2 has an id unlike its neighbour&apos;s, though the rounds count on. Correct it, or say whether that column tells games apart.</source>
        <translation>Linha %L1: a %2 tem um identificador diferente do vizinho, mas a contagem das rodadas continua. Corrija-o ou diga se essa coluna separa as partidas.</translation>
    </message>
    <message numerus="yes">
        <source>Passed over %Ln line(s) between the rounds, from line %L1. No game is taken to end there.</source>
        <translation>
            <numerusform>%Ln linha entre as rodadas foi ignorada, a partir da linha %L1. Ela não conta como fim de partida.</numerusform>
            <numerusform>%Ln linhas entre as rodadas foram ignoradas, a partir da linha %L1. Elas não contam como fim de partida.</numerusform>
        </translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be read in this encoding.</source>
        <translation>Não é possível ler &apos;%1&apos; nesta codificação.</translation>
    </message>
</context>
<context>
    <name>Rubric</name>
    <message>
        <source>&apos;%1&apos; is not a key with a weight from 0 to %2, such as rock=1.5.</source>
        <translation>&apos;%1&apos; não é uma chave com um peso de 0 a %2, como rock=1.5.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a key. The keys are: %2.</source>
        <translation>&apos;%1&apos; não é uma chave. As chaves são: %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is there twice.</source>
        <translation>&apos;%1&apos; aparece duas vezes.</translation>
    </message>
    <message>
        <source>At least one weight must be above 0.</source>
        <translation>Pelo menos um peso precisa ser maior que 0.</translation>
    </message>
    <message>
        <source>Beats %1</source>
        <translation>Vence o robô %1</translation>
    </message>
    <message>
        <source>Plays without a forfeit</source>
        <translation>Joga sem nenhum W.O.</translation>
    </message>
    <message>
        <source>Rank in the class</source>
        <translation>Posição na turma</translation>
    </message>
</context>
<context>
    <name>RuleText</name>
    <message>
        <source>you just threw %1</source>
        <translation>você acabou de jogar %1</translation>
    </message>
    <message>
        <source>I won the last round</source>
        <translation>eu ganhei a última rodada</translation>
    </message>
    <message>
        <source>I lost the last round</source>
        <translation>eu perdi a última rodada</translation>
    </message>
    <message>
        <source>we tied the last round</source>
        <translation>a última rodada empatou</translation>
    </message>
    <message>
        <source>you just repeated your move</source>
        <translation>você acabou de repetir a jogada</translation>
    </message>
    <message>
        <source>the same as</source>
        <extracomment>Each is followed by a move, such as &quot;my last move&quot;, with no word in between.</extracomment>
        <translation>o mesmo que</translation>
    </message>
    <message>
        <source>what beats</source>
        <translation>o que vence</translation>
    </message>
    <message>
        <source>what loses to</source>
        <translation>o que perde para</translation>
    </message>
    <message>
        <source>my last move</source>
        <translation>a minha última jogada</translation>
    </message>
    <message>
        <source>your last move</source>
        <translation>a sua última jogada</translation>
    </message>
    <message>
        <source>my move before last</source>
        <translation>a minha penúltima jogada</translation>
    </message>
    <message>
        <source>your move before last</source>
        <translation>a sua penúltima jogada</translation>
    </message>
    <message>
        <source>I always throw %1.</source>
        <translation>Eu sempre jogo %1.</translation>
    </message>
    <message>
        <source>If %1, I throw %2. Otherwise I throw %3.</source>
        <translation>Se %1, jogo %2. Senão, jogo %3.</translation>
    </message>
    <message>
        <source>Look at round %L1: I threw %2, and that rule gives %3.</source>
        <translation>Veja a rodada %L1: eu joguei %2, e essa regra dá %3.</translation>
    </message>
    <message>
        <source>your %1 against my %2</source>
        <translation>você jogasse %1 e eu %2</translation>
    </message>
    <message>
        <source>%1 and then %2</source>
        <translation>%1, e depois %2</translation>
    </message>
    <message>
        <source>It fits so far, but after %1 I would throw %2, not %3.</source>
        <translation>Até aqui bate, mas, se %1, eu jogaria %2, e não %3.</translation>
    </message>
    <message>
        <source>Hint: I look at %1.</source>
        <translation>Dica: eu olho para %1.</translation>
    </message>
    <message>
        <source>Hint: it matters whether %1.</source>
        <translation>Dica: tudo depende de saber se %1.</translation>
    </message>
    <message>
        <source>Hint: if %1, I throw %2.</source>
        <translation>Dica: se %1, jogo %2.</translation>
    </message>
</context>
<context>
    <name>ScoreCorner</name>
    <message>
        <source>Match point</source>
        <translation>Falta uma!</translation>
    </message>
</context>
<context>
    <name>Shelf</name>
    <message>
        <source>My bot</source>
        <translation>Meu robô</translation>
    </message>
</context>
<context>
    <name>SingleBot</name>
    <message>
        <source>Only one bot&apos;s own file can be chosen here. Unpack &apos;%1&apos; and choose the bot in it or, if it holds a class, add it on the Tournament page.</source>
        <translation>Aqui só dá para escolher o arquivo de um robô. Descompacte &apos;%1&apos; e escolha o robô ou, se forem as entregas de uma turma, adicione o zip na página Torneio.</translation>
    </message>
</context>
<context>
    <name>Slips</name>
    <message>
        <source>Forgiven: its moves are in Portuguese. The protocol&apos;s are rock, paper and scissors.</source>
        <translation>Aceito, mas as jogadas estão em português. As do protocolo são rock, paper e scissors.</translation>
    </message>
    <message>
        <source>Forgiven: it prints a prompt before it reads. A bot should print only its answers.</source>
        <translation>Aceito, mas imprime uma mensagem antes de ler. Um robô deve imprimir só as respostas.</translation>
    </message>
    <message>
        <source>Forgiven: it is a notebook, so its code cells were run as one .py file.</source>
        <translation>Aceito como notebook: as células de código rodaram como um único arquivo .py.</translation>
    </message>
    <message>
        <source>Forgiven: it does not flush its output. Call fflush(stdout) after each answer.</source>
        <translation>Aceito, mas não faz flush da saída. Chame fflush(stdout) depois de cada resposta.</translation>
    </message>
</context>
<context>
    <name>StandingsText</name>
    <message>
        <source>Points</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrotas</translation>
    </message>
    <message>
        <source>Forfeits</source>
        <translation>W.O.</translation>
    </message>
    <message>
        <source>Per round</source>
        <translation>Por rodada</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln rodada</numerusform>
            <numerusform>%Ln rodadas</numerusform>
        </translation>
    </message>
    <message>
        <source>streak scoring</source>
        <translation>vitórias consecutivas</translation>
    </message>
    <message>
        <source>simple scoring</source>
        <translation>pontuação simples</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) a pair</source>
        <translation>
            <numerusform>%Ln partida por confronto</numerusform>
            <numerusform>%Ln partidas por confronto</numerusform>
        </translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>semente %1</translation>
    </message>
    <message>
        <source>± is a 95% interval: a smaller gap may well be luck.</source>
        <translation>± é um intervalo de 95%: uma diferença menor pode muito bem ser sorte.</translation>
    </message>
    <message numerus="yes">
        <source>%1 forfeited %Ln match(es). %2</source>
        <translation>
            <numerusform>%1 perdeu %Ln partida por W.O. %2</numerusform>
            <numerusform>%1 perdeu %Ln partidas por W.O. %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>ranked by wins, then points</source>
        <translation>classificação por vitórias, depois pontos</translation>
    </message>
    <message>
        <source>A draw does not count as a win.</source>
        <translation>Empate não conta como vitória.</translation>
    </message>
    <message>
        <source>Luck cannot be measured when bots remember their earlier matches.</source>
        <translation>Não dá para medir a sorte quando os robôs se lembram das partidas anteriores.</translation>
    </message>
    <message>
        <source>Play at least %L1 games a pair to see how much is luck.</source>
        <translation>Jogue pelo menos %L1 partidas por confronto para ver quanto é sorte.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s) in which a player answered NONE scored nothing, and are not shown.</source>
        <translation>
            <numerusform>%Ln rodada em que um jogador respondeu NONE foi anulada e não aparece aqui.</numerusform>
            <numerusform>%Ln rodadas em que um jogador respondeu NONE foram anuladas e não aparecem aqui.</numerusform>
        </translation>
    </message>
    <message>
        <source>By forfeit</source>
        <translation>Vit. por W.O.</translation>
    </message>
    <message>
        <source>By forfeit</source>
        <comment>a narrow column of wins</comment>
        <translation>V por
W.O.</translation>
    </message>
    <message>
        <source>Forfeits</source>
        <comment>a narrow column of losses</comment>
        <translation>D por
W.O.</translation>
    </message>
</context>
<context>
    <name>StoredRoom</name>
    <message>
        <source>That room is damaged, and cannot be read.</source>
        <translation>Essa sala está danificada e não pode ser lida.</translation>
    </message>
</context>
<context>
    <name>StudentFolder</name>
    <message>
        <source>The submissions cannot be unpacked in &apos;%1&apos;: %2</source>
        <translation>Não foi possível descompactar as entregas em &apos;%1&apos;: %2</translation>
    </message>
    <message>
        <source>The temporary folder &apos;%1&apos; cannot be made.</source>
        <translation>Não foi possível criar a pasta temporária &apos;%1&apos;.</translation>
    </message>
</context>
<context>
    <name>TableProblem</name>
    <message>
        <source>the stored copy of its table is missing or damaged.</source>
        <translation>a cópia guardada da tabela dele está faltando ou danificada.</translation>
    </message>
    <message>
        <source>the file is in format %1, from a later version of Jokenpo. This one reads format %2, so update it.</source>
        <translation>o arquivo está no formato %1, de uma versão mais nova do Jokenpô. Esta lê o formato %2, então atualize o jogo.</translation>
    </message>
    <message>
        <source>this must be the number %2, not %1.</source>
        <translation>aqui deve vir o número %2, e não %1.</translation>
    </message>
    <message>
        <source>this key is unknown. Use one of: %2.</source>
        <translation>esta palavra é desconhecida. Use uma destas: %2.</translation>
    </message>
    <message>
        <source>this is missing. Give one of: %2.</source>
        <translation>este campo está faltando. Informe uma destas opções: %2.</translation>
    </message>
    <message>
        <source>%1 is unknown. Use one of: %2.</source>
        <translation>%1 é um valor desconhecido. Use um destes: %2.</translation>
    </message>
    <message>
        <source>a name is text in double quotes.</source>
        <translation>um nome é um texto entre aspas duplas.</translation>
    </message>
    <message>
        <source>this must be an object in braces, with keys among: %2.</source>
        <translation>aqui deve vir um objeto entre chaves, com algumas destas palavras: %2.</translation>
    </message>
    <message>
        <source>the classic variant has no lizard or spock. For five moves, write &quot;variant&quot;: &quot;spock&quot;.</source>
        <translation>a variante clássica não tem lizard nem spock. Para cinco jogadas, escreva &quot;variant&quot;: &quot;spock&quot;.</translation>
    </message>
    <message>
        <source>this key is given twice.</source>
        <translation>esta palavra aparece duas vezes.</translation>
    </message>
    <message>
        <source>a weight is a number from 0 up, such as 2 or 0.5, not %1.</source>
        <translation>um peso é um número de 0 para cima, como 2 ou 0.5, e não %1.</translation>
    </message>
    <message>
        <source>no weight is above 0. Raise one, or leave the row out to play at random.</source>
        <translation>nenhum peso é maior que 0. Aumente um deles, ou tire a linha para jogar ao acaso.</translation>
    </message>
    <message>
        <source>there is no such file. It may have been moved or deleted.</source>
        <translation>o arquivo não existe. Ele pode ter sido movido ou apagado.</translation>
    </message>
    <message>
        <source>this is a folder, a pipe or a device, not a file.</source>
        <translation>isto é uma pasta, um pipe ou um dispositivo, e não um arquivo.</translation>
    </message>
    <message>
        <source>the file cannot be read (%1).</source>
        <translation>não foi possível ler o arquivo (%1).</translation>
    </message>
    <message>
        <source>the file is larger than %2 KiB, the most that a table bot may have.</source>
        <translation>o arquivo tem mais de %2 KiB, o máximo para um robô de tabela.</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>“%1” aparece duas vezes.</translation>
    </message>
    <message>
        <source>the file is empty.</source>
        <translation>o arquivo está vazio.</translation>
    </message>
    <message>
        <source>the file must hold one JSON object, which starts with {.</source>
        <translation>o arquivo deve conter um objeto JSON, que começa com {.</translation>
    </message>
    <message>
        <source>line %L1, column %L2</source>
        <translation>linha %L1, coluna %L2</translation>
    </message>
    <message>
        <source>this is not valid JSON (%1).</source>
        <translation>isto não é um JSON válido (%1).</translation>
    </message>
</context>
<context>
    <name>TableText</name>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Its last move</source>
        <translation>A última jogada dele</translation>
    </message>
    <message>
        <source>Your last move</source>
        <translation>Sua última jogada</translation>
    </message>
    <message>
        <source>The opponent&apos;s last move</source>
        <translation>A última jogada do adversário</translation>
    </message>
    <message>
        <source>Both last moves</source>
        <translation>A última jogada de cada um</translation>
    </message>
    <message>
        <source>The last result</source>
        <translation>O último resultado</translation>
    </message>
    <message>
        <source>Any round</source>
        <translation>Qualquer rodada</translation>
    </message>
    <message>
        <source>It played %1</source>
        <translation>Ele jogou %1</translation>
    </message>
    <message>
        <source>You played %1</source>
        <translation>Você jogou %1</translation>
    </message>
    <message>
        <source>They played %1</source>
        <translation>O adversário jogou %1</translation>
    </message>
    <message>
        <source>It: %1, you: %2</source>
        <translation>Ele: %1, você: %2</translation>
    </message>
    <message>
        <source>It won</source>
        <translation>Ele ganhou</translation>
    </message>
    <message>
        <source>It tied</source>
        <translation>Ele empatou</translation>
    </message>
    <message>
        <source>It lost</source>
        <translation>Ele perdeu</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Repete</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Sobe</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Desce</translation>
    </message>
    <message>
        <source>My last move</source>
        <translation>Minha última jogada</translation>
    </message>
    <message>
        <source>I played %1</source>
        <translation>Joguei %1</translation>
    </message>
    <message>
        <source>Me: %1, them: %2</source>
        <translation>Eu: %1, adversário: %2</translation>
    </message>
    <message>
        <source>I won</source>
        <translation>Ganhei</translation>
    </message>
    <message>
        <source>I tied</source>
        <translation>Empatei</translation>
    </message>
    <message>
        <source>I lost</source>
        <translation>Perdi</translation>
    </message>
    <message>
        <source>Up is a move that beats the last one, as from Rock to Paper. Down is a move that loses to it.</source>
        <translation>Subir é ir para uma jogada que ganha da última, como de Pedra para Papel. Descer é ir para uma que perde dela.</translation>
    </message>
</context>
<context>
    <name>TellsReport</name>
    <message>
        <source>Your tells</source>
        <translation>Suas manias</translation>
    </message>
    <message>
        <source>The tells of %1</source>
        <translation>As manias de %1</translation>
    </message>
    <message>
        <source>Challenges do not count for tells, because they force habits on the player. Play an ordinary match first.</source>
        <translation>Os desafios não contam para as manias, porque forçam um jeito de jogar. Jogue antes uma partida comum.</translation>
    </message>
</context>
<context>
    <name>TellsText</name>
    <message>
        <source>went straight back to the move before</source>
        <translation>voltou logo para a anterior</translation>
    </message>
    <message>
        <source>In the first round</source>
        <translation>Na primeira rodada</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>No geral</translation>
    </message>
    <message>
        <source>%1, where chance would give about %2</source>
        <translation>%1, quando o acaso daria cerca de %2</translation>
    </message>
    <message>
        <source>only %1</source>
        <translation>só %1</translation>
    </message>
    <message>
        <source>Tip: do it more often. What an opponent can rule out helps them too.</source>
        <translation>Dica: faça isso mais vezes. O que o adversário pode descartar também o ajuda.</translation>
    </message>
    <message>
        <source>Tip: use the other moves more, or an opponent will lean on %1.</source>
        <translation>Dica: use mais as outras jogadas, ou o adversário vai abusar de %1.</translation>
    </message>
    <message>
        <source>Tip: let a die, or the seconds on a clock, pick the opening.</source>
        <translation>Dica: deixe um dado, ou os segundos do relógio, escolher a abertura.</translation>
    </message>
    <message>
        <source>Tip: pick the next move before seeing the result.</source>
        <translation>Dica: escolha a próxima jogada antes de ver o resultado.</translation>
    </message>
    <message>
        <source>Tip: do not let the opponent&apos;s last move pick the next one.</source>
        <translation>Dica: não deixe a última jogada do adversário decidir a sua.</translation>
    </message>
    <message>
        <source>Tip: forget the last move. Dice have no memory.</source>
        <translation>Dica: esqueça a última jogada. Dado não tem memória.</translation>
    </message>
    <message>
        <source>Favourite move</source>
        <translation>Jogada favorita</translation>
    </message>
    <message>
        <source>All rounds</source>
        <translation>No geral</translation>
    </message>
    <message>
        <source>First round</source>
        <translation>1ª rodada</translation>
    </message>
    <message>
        <source>After the opponent&apos;s…</source>
        <translation>Depois de enfrentar…</translation>
    </message>
    <message>
        <source>After a…</source>
        <translation>Depois de…</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Vencer</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Perder</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Empatar</translation>
    </message>
    <message>
        <source>Repeats and cycles</source>
        <translation>Repetições e ciclos</translation>
    </message>
    <message>
        <source>After repeat</source>
        <translation>Após repetir</translation>
    </message>
    <message>
        <source>After up</source>
        <translation>Após subir</translation>
    </message>
    <message>
        <source>After down</source>
        <translation>Após descer</translation>
    </message>
    <message>
        <source>From one move to the next</source>
        <translation>De uma jogada para a seguinte</translation>
    </message>
    <message>
        <source>Up is a switch to a move that beats the old one; down, to one that loses to it.</source>
        <translation>Subir é trocar para uma jogada que vence a anterior; descer, para uma que perde dela.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Repete</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Sobe</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Desce</translation>
    </message>
    <message>
        <source>After repeating a move</source>
        <translation>Depois de repetir uma jogada</translation>
    </message>
    <message>
        <source>Tip: break the rhythm. Switching in order is as easy to read as not switching.</source>
        <translation>Dica: quebre o ritmo. Trocar em ordem é tão fácil de ler quanto não trocar.</translation>
    </message>
    <message>
        <source>Tip: end runs sooner. Twice in a row is all the warning an opponent needs.</source>
        <translation>Dica: pare de repetir mais cedo. Duas seguidas já bastam para avisar o adversário.</translation>
    </message>
    <message>
        <source>Wins minus losses: %1. It is too soon to tell skill from luck.</source>
        <translation>Vitórias menos derrotas: %1. Ainda é cedo para separar habilidade de sorte.</translation>
    </message>
    <message>
        <source>you</source>
        <translation>você</translation>
    </message>
    <message>
        <source>Too few rounds to spot a tell. It takes at least %L1.</source>
        <translation>Poucas rodadas para achar uma mania. Precisa de pelo menos %L1.</translation>
    </message>
    <message>
        <source>No tell found. A sneaky one can take hundreds of rounds to show.</source>
        <translation>Não achei nenhuma mania. As mais discretas levam centenas de rodadas para aparecer.</translation>
    </message>
    <message numerus="yes">
        <source>Found your %Ln tell(s)!</source>
        <translation>
            <numerusform>Achei uma mania sua!</numerusform>
            <numerusform>Achei %Ln manias suas!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln tell(s)!</source>
        <translation>
            <numerusform>Achei uma mania!</numerusform>
            <numerusform>Achei %Ln manias!</numerusform>
        </translation>
    </message>
    <message>
        <source>I compared %L1 habits with random play. One counts as a tell only if it is too strong to be luck: at most 1 random player in 20 would be told of any.</source>
        <translation>Comparei %L1 hábitos com um jogo ao acaso. Só conta como mania o que é forte demais para ser sorte: de cada 20 pessoas jogando ao acaso, no máximo 1 ouviria que tem alguma.</translation>
    </message>
    <message>
        <source>Wins minus losses: %1. That is hardly just luck.</source>
        <translation>Vitórias menos derrotas: %1. Dificilmente foi só sorte.</translation>
    </message>
    <message>
        <source>Wins minus losses: %1. This could be plain luck.</source>
        <translation>Vitórias menos derrotas: %1. Pode ter sido só sorte.</translation>
    </message>
    <message>
        <source>After this many rounds, luck alone stays within ±%1 in 19 matches out of 20.</source>
        <translation>Com esse número de rodadas, a sorte sozinha fica dentro de ±%1 em 19 de cada 20 partidas.</translation>
    </message>
    <message>
        <source>you %1, %2.</source>
        <extracomment>What the player did, and how often.</extracomment>
        <translation>você %1, %2.</translation>
    </message>
    <message>
        <source>went round in order (Rock, Paper, Scissors)</source>
        <translation>seguiu a ordem (Pedra, Papel, Tesoura)</translation>
    </message>
    <message>
        <source>went round backwards (Scissors, Paper, Rock)</source>
        <translation>seguiu a ordem inversa (Tesoura, Papel, Pedra)</translation>
    </message>
    <message>
        <source>Again and again</source>
        <translation>Várias vezes</translation>
    </message>
    <message>
        <source>%1, %2 seldom %3.</source>
        <extracomment>An occasion, who, and what they did.</extracomment>
        <translation>%1, %2 quase nunca %3.</translation>
    </message>
    <message>
        <source>%1, %2 %3.</source>
        <translation>%1, %2 %3.</translation>
    </message>
    <message>
        <source>After two different moves</source>
        <translation>Depois de duas jogadas diferentes</translation>
    </message>
    <message>
        <source>threw the third move</source>
        <translation>escolheu a terceira</translation>
    </message>
    <message>
        <source>kept going round the same way</source>
        <translation>seguiu o mesmo rodízio</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1, depois %2</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>This is a workbook or an archive. Save the sheet as CSV, and use that file.</source>
        <translation>Isto é uma pasta de trabalho ou um arquivo compactado. Salve a planilha como CSV e use esse arquivo.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Esse arquivo não existe.</translation>
    </message>
    <message>
        <source>This is a folder. Choose a file in it.</source>
        <translation>Isto é uma pasta. Escolha um arquivo dentro dela.</translation>
    </message>
    <message>
        <source>The file is larger than %1, the most that can be read. Split it.</source>
        <translation>O arquivo passa de %1, o máximo que pode ser lido. Divida-o.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Não foi possível ler o arquivo: %1</translation>
    </message>
    <message>
        <source>The file has more than %L1 lines, the most that can be read. Split it.</source>
        <translation>O arquivo tem mais de %L1 linhas, o máximo que pode ser lido. Divida-o.</translation>
    </message>
    <message>
        <source>This is not a text file, or is in another encoding. A game file is CSV, or text like it.</source>
        <translation>Este não é um arquivo de texto, ou está em outra codificação. Um arquivo de partidas é um CSV ou um texto parecido.</translation>
    </message>
    <message>
        <source>If it is UTF-16, add --encoding UTF-16LE.</source>
        <translation>Se for UTF-16, acrescente --encoding UTF-16LE.</translation>
    </message>
    <message>
        <source>Name the file&apos;s encoding, as in --encoding windows-1252, or save it as UTF-8.</source>
        <translation>Informe a codificação do arquivo, como em --encoding windows-1252, ou salve-o em UTF-8.</translation>
    </message>
</context>
<context>
    <name>Trainer</name>
    <message>
        <source>%L1 of %L2 matches: mean lead %3, bits per move %4</source>
        <translation>%L1 de %L2 partidas: vantagem média %3, bits por jogada %4</translation>
    </message>
    <message>
        <source>%1 does not hold weights for this version of the Champion.</source>
        <translation>%1 não contém pesos para esta versão do Campeão.</translation>
    </message>
    <message>
        <source>Wins minus losses</source>
        <translation>Vitórias menos derrotas</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>Erro-padrão</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Retorno</translation>
    </message>
    <message>
        <source>Exploitability</source>
        <translation>Explorabilidade</translation>
    </message>
    <message>
        <source>Aggregate</source>
        <translation>Agregado</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from 1, not &apos;%2&apos;.</source>
        <translation>--%1 aceita um número inteiro a partir de 1, e não &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Gravado: %1</translation>
    </message>
    <message>
        <source>--shares takes a whole number from 1 for each file, such as 3,1.</source>
        <translation>--shares aceita um número inteiro a partir de 1 para cada arquivo, como 3,1.</translation>
    </message>
    <message>
        <source>Whole games</source>
        <translation>Partidas inteiras</translation>
    </message>
    <message>
        <source>First %1 rounds</source>
        <translation>Primeiras %1 rodadas</translation>
    </message>
    <message>
        <source>Matches of %1</source>
        <translation>Partidas de %1</translation>
    </message>
    <message>
        <source>The same, with memory</source>
        <translation>As mesmas, com memória</translation>
    </message>
    <message>
        <source>%1: %2, each forecast with weights that were not fitted to it</source>
        <translation>%1: %2, cada uma prevista com pesos ajustados sem ela</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contra</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rodadas</translation>
    </message>
    <message>
        <source>Usage: scripts/train COMMAND [OPTIONS]

  mind-reader FILE...   Fit the Mind Reader to the players in game files, and cross-validate it
  champion [BOT...]     Train the Champion against these bots or folders, and sparring partners
  measure [BOT...]      Benchmark the Champion against them, or else against sparring partners
  fixed-list            Search for a list of moves that beats each strong bot, and measure its lead

  --weights FILE   The weights to write or measure (those in resources/weights)
  --folds K        Folds of the cross-validation, or 1 for none (10)
  --shares A,B     How much each game file counts in the fit (its number of rounds)
  --matches N      Matches to train on (6000), or to measure each bot (50) or list (500) with
  --seed S         Makes the run repeatable (1)
  --no-sandbox     Runs the bots with your rights, and not isolated</source>
        <translation>Uso: scripts/train COMANDO [OPÇÕES]

  mind-reader ARQUIVO...   Ajusta o Leitor de Mentes aos jogadores dos arquivos, com validação cruzada
  champion [ROBÔ...]       Treina o Campeão contra esses robôs ou pastas e contra sparrings
  measure [ROBÔ...]        Mede o Campeão contra eles ou, se não houver nenhum, contra sparrings
  fixed-list               Procura uma lista de jogadas que vença cada robô forte e mede a vantagem dela

  --weights ARQUIVO   Os pesos a gravar ou medir (os de resources/weights)
  --folds K           Partes da validação cruzada, ou 1 para não validar (10)
  --shares A,B        O peso de cada arquivo no ajuste (o número de rodadas dele)
  --matches N         Partidas de treino (6000), ou de medição por robô (50) ou por lista (500)
  --seed S            Semente, para repetir o resultado (1)
  --no-sandbox        Roda os robôs com as suas permissões, sem isolamento</translation>
    </message>
</context>
<context>
    <name>Trial</name>
    <message>
        <source>Only one of your bot and %1 plays with Lizard &amp; Spock, so they cannot meet.</source>
        <translation>Entre o seu robô e %1, só um joga com Lagarto e Spock, então eles não podem se enfrentar.</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Vitória</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Even with %1: a gap of %2 is within the ±%3 that dice would get.</source>
        <translation>Empate com %1: a diferença de %2 cabe nos ±%3 que um dado faria.</translation>
    </message>
    <message>
        <source>The gap of %2 with %1 is only just beyond the ±%3 that dice would get. Roll again to be sure.</source>
        <translation>A diferença de %2 para %1 mal passa dos ±%3 que um dado faria. Sorteie de novo para conferir.</translation>
    </message>
    <message>
        <source>Your bot beats %1 by %2 rounds; dice would get ±%3. Roll again to see if that holds.</source>
        <translation>Seu robô vence %1 por %2 rodadas; um dado faria ±%3. Sorteie de novo para ver se isso se mantém.</translation>
    </message>
    <message>
        <source>%1 beats your bot by %2 rounds; dice would get ±%3. Roll again to see if that holds.</source>
        <translation>%1 vence o seu robô por %2 rodadas; um dado faria ±%3. Sorteie de novo para ver se isso se mantém.</translation>
    </message>
</context>
<context>
    <name>UnknownLayout</name>
    <message>
        <source>The names in &apos;%1&apos; do not say whose each file is: %2. Give each student a folder, or add it on the Tournament page, which asks. These layouts are read: %3.</source>
        <translation>Os nomes em &apos;%1&apos; não dizem de quem é cada arquivo: %2. Crie uma pasta para cada aluno ou adicione pela página Torneio, que pergunta. Estes formatos são lidos: %3.</translation>
    </message>
</context>
<context>
    <name>UnknownWords</name>
    <message>
        <source>Line %1: &apos;%2&apos; is not a move.</source>
        <translation>Linha %1: &apos;%2&apos; não é uma jogada.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; (line %2)</source>
        <translation>&apos;%1&apos; (linha %2)</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>e outras</translation>
    </message>
    <message>
        <source>Nor are these: %1.</source>
        <translation>Nem estas: %1.</translation>
    </message>
    <message>
        <source>MOVE</source>
        <translation>JOGADA</translation>
    </message>
    <message>
        <source>Codes are never guessed. Correct the file, or say what each stands for, as in --moves %1. To skip those rounds, use --moves %2 or just --skip-unknown.</source>
        <translation>Códigos nunca são adivinhados. Corrija o arquivo ou diga o que vale cada um, como em --moves %1. Para pular essas rodadas, use --moves %2 ou só --skip-unknown.</translation>
    </message>
</context>
<context>
    <name>UnusedColumns</name>
    <message>
        <source>Line %L1: %2 starts counting again, but is not taken to begin another game.</source>
        <translation>Linha %L1: a %2 recomeça a contagem, mas isso não foi lido como o começo de outra partida.</translation>
    </message>
    <message>
        <source>Line %L1: %2 changes, but is not taken to begin another game.</source>
        <translation>Linha %L1: a %2 muda, mas isso não foi lido como o começo de outra partida.</translation>
    </message>
    <message>
        <source>There are also moves in %1, and they are left out.</source>
        <translation>Também há jogadas em %1, e elas ficaram de fora.</translation>
    </message>
    <message>
        <source>Confirm the columns that were played with %1, or name others there.</source>
        <translation>Confirme as colunas que valem com %1, ou indique outras ali.</translation>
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
    <message>
        <source>Simple scoring</source>
        <translation>Pontuação simples</translation>
    </message>
    <message>
        <source>Streak scoring</source>
        <translation>Vitórias consecutivas</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <extracomment>A score. The second form is for negative numbers, which have a dash of their own.</extracomment>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 × %2</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>The worksheet &apos;%1&apos; cannot be opened. Check its path and its permissions.</source>
        <translation>Não foi possível abrir a planilha &apos;%1&apos;. Confira o caminho e as permissões.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is larger than the limit of %L2 MiB for a worksheet.</source>
        <translation>&apos;%1&apos; passa do limite de %L2 MiB para uma planilha.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no columns Identifier and Grade, or Identificador and Nota. In Moodle, switch to English or Portuguese, choose “Download grading worksheet”, and give that CSV file as it is.</source>
        <translation>&apos;%1&apos; não tem as colunas Identificador e Nota, nem Identifier e Grade. No Moodle, mude o idioma para português ou inglês, baixe a planilha de avaliação e use esse arquivo CSV como ele veio.</translation>
    </message>
    <message>
        <source>Line %1 of &apos;%2&apos; has no maximum grade after its grade. The assignment must be graded in points, and not on a scale.</source>
        <translation>A linha %1 de &apos;%2&apos; não tem a nota máxima depois da nota. A tarefa precisa ser avaliada por pontos, e não por escala.</translation>
    </message>
    <message>
        <source>No entrant comes from Moodle&apos;s “Download all submissions”, so nobody can be found in &apos;%1&apos;.</source>
        <translation>Nenhum participante veio do “Fazer o download de todos os envios” do Moodle, por isso não há quem procurar em &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>None of these students is in &apos;%1&apos;. Is it the worksheet of another assignment? Each has its own identifiers.</source>
        <translation>Nenhum destes alunos está em &apos;%1&apos;. Será a planilha de outra tarefa? Cada uma tem seus próprios identificadores.</translation>
    </message>
    <message>
        <source>%1 (%2, where the rubric gives %3)</source>
        <translation>%1 (%2, mas a rubrica dá %3)</translation>
    </message>
    <message>
        <source>The worksheet has the rubric&apos;s grade in %L1 of its %L2 rows.</source>
        <translation>Linhas da planilha com a nota da rubrica: %L1 de %L2.</translation>
    </message>
    <message>
        <source>Grades that were there already are kept: %1.</source>
        <translation>As notas que já estavam lá foram mantidas: %1.</translation>
    </message>
    <message>
        <source>Left as they were, for you to decide: %1.</source>
        <translation>Sem alteração, para você decidir: %1.</translation>
    </message>
    <message>
        <source>Locked in Moodle: %1.</source>
        <translation>Notas bloqueadas no Moodle: %1.</translation>
    </message>
    <message>
        <source>Not in the worksheet: %1.</source>
        <translation>Não estão na planilha: %1.</translation>
    </message>
    <message>
        <source>No submission here, so left as it was: %1.</source>
        <translation>Sem entrega aqui, e por isso sem alteração: %1.</translation>
    </message>
</context>
<context>
    <name>jokenpo::ActionBoxes</name>
    <message>
        <source>Which move</source>
        <translation>Qual jogada</translation>
    </message>
    <message>
        <source>choose</source>
        <translation>escolha</translation>
    </message>
</context>
<context>
    <name>jokenpo::AnswerView</name>
    <message>
        <source>Knowing the rule, you win %L1 to %L2</source>
        <translation>Sabendo a regra, você ganha de %L1 a %L2</translation>
    </message>
</context>
<context>
    <name>jokenpo::ArenaView</name>
    <message>
        <source>Match point for %1</source>
        <translation>Falta uma para %1 vencer</translation>
    </message>
</context>
<context>
    <name>jokenpo::AssignmentSteps</name>
    <message>
        <source>1. Hand out the kit</source>
        <translation>1. Distribua o kit</translation>
    </message>
    <message>
        <source>2. Add the bots</source>
        <translation>2. Adicione os robôs</translation>
    </message>
    <message>
        <source>3. Look at the flags, and play</source>
        <translation>3. Veja os alertas e inicie</translation>
    </message>
    <message>
        <source>4. Return the grades</source>
        <translation>4. Devolva as notas</translation>
    </message>
    <message>
        <source>Settings ▾</source>
        <translation>Ajustes ▾</translation>
    </message>
    <message>
        <source>Save the kit…</source>
        <translation>Salvar o kit…</translation>
    </message>
    <message>
        <source>A folder for the students: the assignment, starters and a tester</source>
        <translation>Uma pasta para os alunos: enunciado, códigos iniciais e um testador</translation>
    </message>
    <message>
        <source>Rubric…</source>
        <translation>Rubrica…</translation>
    </message>
    <message>
        <source>Drop the class&apos;s zip here, or any bot.</source>
        <translation>Solte aqui o zip da turma ou qualquer robô.</translation>
    </message>
    <message>
        <source>Export grades…</source>
        <translation>Exportar notas…</translation>
    </message>
    <message>
        <source>A grade sheet, a page for each entrant and Moodle&apos;s files, once every match has been played</source>
        <translation>Uma planilha de notas, uma página por participante e os arquivos do Moodle, depois de jogadas todas as partidas</translation>
    </message>
    <message>
        <source>Build a bot ›</source>
        <translation>Montar um robô ›</translation>
    </message>
    <message>
        <source>Choose a folder for the kit</source>
        <translation>Escolha uma pasta para o kit</translation>
    </message>
    <message>
        <source>Choose a folder of bots or of students&apos; folders</source>
        <translation>Escolha uma pasta com robôs ou com as pastas dos alunos</translation>
    </message>
    <message>
        <source>Add zip or files…</source>
        <translation>+ Zip ou arquivos…</translation>
    </message>
    <message>
        <source>Add folder…</source>
        <translation>+ Pasta…</translation>
    </message>
    <message>
        <source>Choose a folder for the grades</source>
        <translation>Escolha uma pasta para as notas</translation>
    </message>
    <message>
        <source>The entrants or the settings have changed since these matches were played. To have the changes in the grades, press Start first.</source>
        <translation>Os participantes ou as opções mudaram depois que estas partidas foram jogadas. Para que as mudanças entrem nas notas, clique antes em Iniciar.</translation>
    </message>
    <message>
        <source>Export anyway</source>
        <translation>Exportar assim mesmo</translation>
    </message>
    <message>
        <source>You can see them first under Entrants.</source>
        <translation>Antes, dá para conferi-las em Participantes.</translation>
    </message>
    <message>
        <source>Close the settings ▴</source>
        <translation>Fechar os ajustes ▴</translation>
    </message>
</context>
<context>
    <name>jokenpo::AttemptButtons</name>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Próximo: %1</translation>
    </message>
    <message>
        <source>All challenges</source>
        <translation>Todos os desafios</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Next rule</source>
        <translation>Próxima regra</translation>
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
    <name>jokenpo::BestBet</name>
    <message>
        <source>Looking for your best bet…</source>
        <translation>Procurando seu recorde…</translation>
    </message>
</context>
<context>
    <name>jokenpo::BetButtons</name>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Watch a bot learn you</source>
        <translation>Veja um robô aprender com você</translation>
    </message>
    <message>
        <source>The Reaction Matrix has counted these throws, and shows its table.</source>
        <translation>A Matriz de Reações contou estas jogadas e mostra a tabela dela.</translation>
    </message>
    <message>
        <source>Now you read one</source>
        <translation>Agora decifre um robô</translation>
    </message>
    <message>
        <source>A challenge: find a bot&apos;s habit, and beat it.</source>
        <translation>Um desafio: descubra a mania de um robô e ganhe dele.</translation>
    </message>
</context>
<context>
    <name>jokenpo::BotChooser</name>
    <message>
        <source>The bot to change</source>
        <translation>Robô a trocar</translation>
    </message>
    <message>
        <source>For programs</source>
        <translation>Contra robôs</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Treino</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nível %1</translation>
    </message>
    <message>
        <source>One minute</source>
        <translation>Um minuto</translation>
    </message>
    <message>
        <source>Your own bot…</source>
        <translation>Seu próprio robô…</translation>
    </message>
    <message>
        <source>A .py, .js, .c, .cpp, .java, .jar or .jokenpo file, or a program.</source>
        <translation>Um arquivo .py, .js, .c, .cpp, .java, .jar ou .jokenpo, ou um programa.</translation>
    </message>
    <message>
        <source>‹ Fewer bots</source>
        <translation>‹ Menos robôs</translation>
    </message>
    <message>
        <source>Practice bots, and your own ›</source>
        <translation>Robôs de treino e o seu robô ›</translation>
    </message>
</context>
<context>
    <name>jokenpo::BotLogPanel</name>
    <message>
        <source>What the bot printed</source>
        <translation>O que o robô escreveu</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Nothing yet. What it prints to standard error shows here.</source>
        <translation>Nada ainda. O que ele escrever na saída de erro aparece aqui.</translation>
    </message>
</context>
<context>
    <name>jokenpo::CallBar</name>
    <message>
        <source>Hint: −1 star</source>
        <translation>Dica: −1 estrela</translation>
    </message>
    <message>
        <source>Free hint</source>
        <translation>Dica grátis</translation>
    </message>
    <message>
        <source>Key H</source>
        <translation>Tecla H</translation>
    </message>
    <message>
        <source>A wrong call costs %L1 throws</source>
        <translation>Errar custa %L1 jogadas</translation>
    </message>
    <message>
        <source>A wrong call costs a star</source>
        <translation>Errar custa uma estrela</translation>
    </message>
    <message>
        <source>Call it</source>
        <translation>Responder</translation>
    </message>
</context>
<context>
    <name>jokenpo::ChallengeBuildView</name>
    <message>
        <source>Your bot</source>
        <translation>Seu robô</translation>
    </message>
    <message>
        <source>Its opponent</source>
        <translation>O adversário</translation>
    </message>
    <message>
        <source>Play %L1 rounds</source>
        <translation>Jogar %L1 rodadas</translation>
    </message>
</context>
<context>
    <name>jokenpo::ChallengeCard</name>
    <message>
        <source>Next</source>
        <extracomment>Marks the challenge to play next. Keep it very short.</extracomment>
        <translation>Próximo</translation>
    </message>
    <message>
        <source>Opens at %L1 stars</source>
        <translation>Abre com %L1 estrelas</translation>
    </message>
</context>
<context>
    <name>jokenpo::ChallengeController</name>
    <message>
        <source>Your bot</source>
        <translation>Seu robô</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversário</translation>
    </message>
</context>
<context>
    <name>jokenpo::ChallengeHeading</name>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Recomeçar</translation>
    </message>
    <message>
        <source>Starts over with a new bot, and costs no star (F5)</source>
        <translation>Recomeça com outro robô e não custa estrela (F5)</translation>
    </message>
</context>
<context>
    <name>jokenpo::ChallengeMap</name>
    <message>
        <source>Your stars could not be read. %1</source>
        <translation>Não foi possível ler suas estrelas. %1</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Playing as</source>
        <translation>Jogando como</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Stars: %1</source>
        <translation>Estrelas: %1</translation>
    </message>
    <message>
        <source>Workshop: build your own bot</source>
        <translation>Oficina: monte o seu robô</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln star(s) from earlier challenges</source>
        <translation>
            <numerusform>E mais %Ln estrela de desafios antigos</numerusform>
            <numerusform>E mais %Ln estrelas de desafios antigos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jokenpo::ClueList</name>
    <message>
        <source>All my clues</source>
        <translation>Todas as minhas pistas</translation>
    </message>
    <message>
        <source>For %1: %2 %3</source>
        <translation>A favor de %1: %2 %3</translation>
    </message>
    <message>
        <source>No clues yet.</source>
        <translation>Nenhuma pista ainda.</translation>
    </message>
</context>
<context>
    <name>jokenpo::CodeDialog</name>
    <message>
        <source>Submission</source>
        <translation>Entrega</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Arquivo</translation>
    </message>
    <message>
        <source>This file is not text. Open it from the download.</source>
        <translation>Este arquivo não é texto. Abra-o a partir do download.</translation>
    </message>
</context>
<context>
    <name>jokenpo::CodeList</name>
    <message>
        <source>Skip rounds with unknown words</source>
        <translation>Pular rodadas com palavras desconhecidas</translation>
    </message>
    <message>
        <source>What the codes stand for</source>
        <translation>O que valem os códigos</translation>
    </message>
    <message>
        <source>“%1” stands for</source>
        <translation>“%1” significa</translation>
    </message>
    <message>
        <source>No move: skip the round</source>
        <translation>Sem jogada: pular a rodada</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconhecido</translation>
    </message>
</context>
<context>
    <name>jokenpo::CrossTableModel</name>
    <message>
        <source>%1 %2, %3 %4</source>
        <translation>%1 %2, %3 %4</translation>
    </message>
</context>
<context>
    <name>jokenpo::DailyBanner</name>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Today&apos;s mystery</source>
        <translation>Mistério de hoje</translation>
    </message>
    <message>
        <source>Solved! Can your friends do it in fewer throws?</source>
        <translation>Resolvido! Será que seus amigos conseguem em menos jogadas?</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartilhar</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>jokenpo::DailyCard</name>
    <message>
        <source>Copy result</source>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>Copied!</source>
        <translation>Copiado!</translation>
    </message>
    <message>
        <source>A new mystery comes tomorrow. Until then, pick an earlier day.</source>
        <translation>Amanhã tem mistério novo. Até lá, escolha um dia anterior.</translation>
    </message>
    <message>
        <source>An earlier day does not mend a streak.</source>
        <translation>Um dia anterior não recupera a sequência.</translation>
    </message>
    <message>
        <source>Par is what a perfect reasoner needs, throwing at random.</source>
        <translation>A meta é quanto levaria quem raciocina sem erro e joga ao acaso.</translation>
    </message>
    <message>
        <source>A square for each step. Blue throws are within par; then come hints, wrong calls and the right call.</source>
        <translation>Um quadrado por passo. As jogadas azuis estão dentro da meta; os outros são dicas, erros e o acerto.</translation>
    </message>
</context>
<context>
    <name>jokenpo::DiceTrial</name>
    <message>
        <source>The dice are rolling…</source>
        <translation>O dado está rolando…</translation>
    </message>
    <message>
        <source>The bot forfeited. %1</source>
        <translation>O robô perdeu por W.O. %1</translation>
    </message>
    <message>
        <source>Against dice it won %1 and lost %2.</source>
        <translation>Contra o dado, venceu %1 e perdeu %2.</translation>
    </message>
    <message numerus="yes">
        <source>Against you, in %Ln round(s), it won %1 and lost %2.</source>
        <translation>
            <numerusform>Contra você, em %Ln rodada, ele venceu %1 e perdeu %2.</numerusform>
            <numerusform>Contra você, em %Ln rodadas, ele venceu %1 e perdeu %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wins minus losses: %1, beyond ±%2, as happens by luck 1 time in 20. Roll again.</source>
        <translation>Vitórias menos derrotas: %1, fora dos ±%2, o que a sorte faz 1 vez em 20. Role de novo.</translation>
    </message>
    <message>
        <source>Wins minus losses: %1, within the ±%2 of plain luck.</source>
        <translation>Vitórias menos derrotas: %1, dentro dos ±%2 da pura sorte.</translation>
    </message>
</context>
<context>
    <name>jokenpo::EntrantCheck</name>
    <message>
        <source>Trying the bots: %L1 of %L2…</source>
        <translation>Testando os robôs: %L1 de %L2…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln ready</source>
        <translation>
            <numerusform>%Ln pronto</numerusform>
            <numerusform>%Ln prontos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flagged</source>
        <translation>
            <numerusform>%Ln com alerta</numerusform>
            <numerusform>%Ln com alerta</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with a problem</source>
        <translation>
            <numerusform>%Ln com problema</numerusform>
            <numerusform>%Ln com problema</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln not tried yet</source>
        <translation>
            <numerusform>%Ln por testar</numerusform>
            <numerusform>%Ln por testar</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jokenpo::EntrantDetails</name>
    <message>
        <source>Findings</source>
        <translation>O que foi encontrado</translation>
    </message>
    <message>
        <source>File that plays</source>
        <translation>Arquivo que joga</translation>
    </message>
    <message>
        <source>Pick a file…</source>
        <translation>Escolha um arquivo…</translation>
    </message>
    <message>
        <source>Read the code…</source>
        <translation>Ler o código…</translation>
    </message>
    <message>
        <source>Grade it anyway</source>
        <translation>Dar nota mesmo assim</translation>
    </message>
    <message>
        <source>Take back the resubmission</source>
        <translation>Desfazer o reenvio</translation>
    </message>
</context>
<context>
    <name>jokenpo::EntrantReader</name>
    <message numerus="yes">
        <source>Added %Ln student(s).</source>
        <translation>
            <numerusform>%Ln aluno adicionado.</numerusform>
            <numerusform>%Ln alunos adicionados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Added.</source>
        <translation>Adicionados.</translation>
    </message>
    <message>
        <source>When isolated, a bot entered as a single file sees only itself and the source files that it imports.</source>
        <translation>Com isolamento, um robô inscrito como arquivo avulso só enxerga a si mesmo e os arquivos de código que importa.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) left out.</source>
        <translation>
            <numerusform>%Ln item ficou de fora.</numerusform>
            <numerusform>%Ln itens ficaram de fora.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the entrants…</source>
        <translation>Lendo os participantes…</translation>
    </message>
    <message>
        <source>Replaced the earlier submission of: %1.</source>
        <translation>Entrega anterior substituída: %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was not added, as it is not known whose its files are.</source>
        <translation>&apos;%1&apos; não foi adicionado, pois não se sabe de quem são os arquivos.</translation>
    </message>
</context>
<context>
    <name>jokenpo::EntrantsView</name>
    <message>
        <source>Entrants</source>
        <translation>Participantes</translation>
    </message>
    <message>
        <source>Untick the others</source>
        <translation>Desmarcar os outros</translation>
    </message>
    <message>
        <source>Leaves ticked only the bots that you have just added</source>
        <translation>Deixa marcados só os robôs que você acabou de adicionar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Every ticked bot will play every other.</source>
        <translation>Cada robô marcado enfrenta todos os outros.</translation>
    </message>
    <message>
        <source>Try the bots</source>
        <translation>Testar os robôs</translation>
    </message>
    <message>
        <source>Plays each ticked bot once, to see whether it can</source>
        <translation>Joga uma vez com cada robô marcado, para ver se ele funciona</translation>
    </message>
</context>
<context>
    <name>jokenpo::ExampleChart</name>
    <message>
        <source>Examples</source>
        <translation>Exemplos</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>the opponent&apos;s %1</source>
        <translation>%1 do adversário</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1, depois %2</translation>
    </message>
</context>
<context>
    <name>jokenpo::ExportNotice</name>
    <message>
        <source>Choose the worksheet…</source>
        <translation>Escolher a planilha…</translation>
    </message>
    <message>
        <source>Replace those grades</source>
        <translation>Substituir essas notas</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>Abrir a pasta</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>No program could open &apos;%1&apos;.</source>
        <translation>Nenhum programa conseguiu abrir &apos;%1&apos;.</translation>
    </message>
</context>
<context>
    <name>jokenpo::FairnessPanel</name>
    <message>
        <source>The line that verifies the last seal</source>
        <translation>A linha que confere o último lacre</translation>
    </message>
    <message>
        <source>Let dice play %L1 rounds</source>
        <translation>Jogar %L1 rodadas com um dado</translation>
    </message>
    <message>
        <source>The bot&apos;s lead over dice</source>
        <translation>O saldo do robô contra o dado</translation>
    </message>
    <message>
        <source>Note the code and throw. The seal then opens here, for you to check.</source>
        <translation>Anote o código e jogue. O lacre se abre aqui, para você conferir.</translation>
    </message>
    <message>
        <source>Copy the line</source>
        <translation>Copiar a linha</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>A bot that peeked would beat dice too. One that only reads habits cannot, since dice have none.</source>
        <translation>Um robô que espiasse ganharia até de um dado. Um que só lê hábitos não consegue, porque dado não tem hábito.</translation>
    </message>
    <message>
        <source>It cannot beat dice</source>
        <translation>Ele não ganha de um dado</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiada</translation>
    </message>
    <message>
        <source>Round %L1 held the move %2 and the guess %3.</source>
        <translation>O lacre da rodada %L1 guardava a jogada %2 e o palpite %3.</translation>
    </message>
    <message>
        <source>Round %L1 held %2.</source>
        <translation>O lacre da rodada %L1 guardava %2.</translation>
    </message>
    <message>
        <source>In a terminal, this line prints a code that starts with %1:</source>
        <translation>Num terminal, esta linha mostra um código que começa com %1:</translation>
    </message>
    <message>
        <source>The bot chooses before you throw, and cannot change its mind.</source>
        <translation>O robô escolhe antes de você jogar e não pode mudar de ideia.</translation>
    </message>
    <message>
        <source>The bot has already chosen for round %L1, and cannot change its mind.</source>
        <translation>O robô já escolheu para a rodada %L1 e não pode mudar de ideia.</translation>
    </message>
    <message>
        <source>‹ Hide the proof</source>
        <translation>‹ Esconder a prova</translation>
    </message>
    <message>
        <source>Show me the proof ›</source>
        <translation>Quero ver a prova ›</translation>
    </message>
    <message>
        <source>Only that choice fits the code %1.</source>
        <translation>Só essa escolha combina com o código %1.</translation>
    </message>
    <message>
        <source>No. It moves first</source>
        <translation>Não! Ele escolhe antes de você</translation>
    </message>
</context>
<context>
    <name>jokenpo::FightView</name>
    <message>
        <source>Its opponent</source>
        <translation>O adversário</translation>
    </message>
    <message>
        <source>Your bot</source>
        <translation>Seu robô</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>Pular para o fim</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Your bot did it!</source>
        <translation>Seu robô conseguiu!</translation>
    </message>
    <message>
        <source>Not enough yet</source>
        <translation>Ainda não deu</translation>
    </message>
</context>
<context>
    <name>jokenpo::FileRowsView</name>
    <message>
        <source>The file&apos;s first rows</source>
        <translation>As primeiras linhas do arquivo</translation>
    </message>
    <message>
        <source>Column %L1</source>
        <translation>Coluna %L1</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Contém</translation>
    </message>
    <message>
        <source>What “%1” holds</source>
        <translation>O que “%1” contém</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Não usar</translation>
    </message>
    <message>
        <source>Player&apos;s move</source>
        <translation>Jogada do jogador</translation>
    </message>
    <message>
        <source>Opponent&apos;s move</source>
        <translation>Jogada do adversário</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Rodada</translation>
    </message>
    <message>
        <source>Player&apos;s name</source>
        <translation>Nome do jogador</translation>
    </message>
    <message>
        <source>Opponent&apos;s name</source>
        <translation>Nome do adversário</translation>
    </message>
</context>
<context>
    <name>jokenpo::FinishButtons</name>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rever</translation>
    </message>
    <message>
        <source>Replays the rounds in which you were easiest to read.</source>
        <translation>Mostra de novo as rodadas em que foi mais fácil te adivinhar.</translation>
    </message>
    <message>
        <source>Your tells</source>
        <translation>Suas manias</translation>
    </message>
    <message>
        <source>Tells</source>
        <translation>Manias</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>Nível %1: %2</translation>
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
    <message>
        <source>you</source>
        <translation>você</translation>
    </message>
</context>
<context>
    <name>jokenpo::ForecastChart</name>
    <message>
        <source>Forecast, round by round</source>
        <translation>Previsão, rodada a rodada</translation>
    </message>
    <message>
        <source>Round %L1: %2.</source>
        <translation>Rodada %L1: %2.</translation>
    </message>
    <message>
        <source>%1 was played.</source>
        <translation>A jogada foi %1.</translation>
    </message>
    <message>
        <source>No rounds yet</source>
        <translation>Nenhuma rodada ainda</translation>
    </message>
    <message>
        <source>Read you</source>
        <extracomment>Heads a row of ticks, one for each round in which the bot guessed right.</extracomment>
        <translation>Acertei</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Acertei</translation>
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
    <message>
        <source>The formula that decides</source>
        <translation>A fórmula que decide</translation>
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
    <name>jokenpo::GiveawayPanel</name>
    <message>
        <source>All your tells ›</source>
        <translation>Todas as suas manias ›</translation>
    </message>
</context>
<context>
    <name>jokenpo::GradeExport</name>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>grades</source>
        <comment>a folder&apos;s name</comment>
        <translation>notas</translation>
    </message>
    <message>
        <source>The kit is in the folder &apos;%1&apos;. Hand it out: it has the assignment, three starters and a tester.</source>
        <translation>O kit está na pasta &apos;%1&apos;. É só distribuir: tem o enunciado, três códigos iniciais e um testador.</translation>
    </message>
    <message>
        <source>Upload %1 and %2, from the folder &apos;%3&apos;, to Moodle.</source>
        <translation>Envie ao Moodle os arquivos %1 e %2, da pasta &apos;%3&apos;.</translation>
    </message>
    <message>
        <source>The grade sheet and the pages are in the folder &apos;%1&apos;.</source>
        <translation>A planilha de notas e as páginas estão na pasta &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>To send the grades to Moodle, download the assignment&apos;s grading worksheet there, and choose it here.</source>
        <translation>Para lançar as notas no Moodle, baixe lá a planilha de avaliação da tarefa e escolha-a aqui.</translation>
    </message>
</context>
<context>
    <name>jokenpo::GuessBar</name>
    <message>
        <source>Right guesses against luck</source>
        <translation>Acertos comparados com a sorte</translation>
    </message>
    <message>
        <source>Guessed: %1. Luck gives from %2 to %3, 19 times in 20.</source>
        <translation>Acertos: %1. A sorte dá de %2 a %3, em 19 de cada 20 vezes.</translation>
    </message>
    <message>
        <source>luck</source>
        <translation>sorte</translation>
    </message>
</context>
<context>
    <name>jokenpo::HabitsGrid</name>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Of %1, these rows hold %L2.</source>
        <translation>De %1, estas linhas somam %L2.</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>Por acaso</translation>
    </message>
</context>
<context>
    <name>jokenpo::HabitsPage</name>
    <message>
        <source>Delete this room, with all its games? That cannot be undone.</source>
        <translation>Excluir esta sala, com todas as partidas? Não dá para desfazer.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Our habits</source>
        <translation>Nossas manias</translation>
    </message>
    <message>
        <source>Export the games…</source>
        <translation>Exportar as partidas…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Excluir…</translation>
    </message>
    <message>
        <source>Reading the games…</source>
        <translation>Lendo as partidas…</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more warning(s).</source>
        <translation>
            <numerusform>E mais %Ln aviso.</numerusform>
            <numerusform>E mais %Ln avisos.</numerusform>
        </translation>
    </message>
    <message>
        <source>That room is open. Close it first.</source>
        <translation>Essa sala está aberta. Feche-a primeiro.</translation>
    </message>
    <message>
        <source>The room of %1, %2</source>
        <translation>Sala de %1, %2</translation>
    </message>
</context>
<context>
    <name>jokenpo::HabitsView</name>
    <message>
        <source>What we played after…</source>
        <translation>O que jogamos, conforme…</translation>
    </message>
    <message>
        <source>What came before</source>
        <translation>O que veio antes</translation>
    </message>
    <message>
        <source>their move</source>
        <translation>a última do adversário</translation>
    </message>
    <message>
        <source>our move</source>
        <translation>nossa última</translation>
    </message>
    <message>
        <source>our last two</source>
        <translation>nossas duas últimas</translation>
    </message>
    <message>
        <source>the result</source>
        <translation>o resultado</translation>
    </message>
    <message>
        <source>Whose throws</source>
        <translation>De quem são as jogadas</translation>
    </message>
    <message>
        <source>Us</source>
        <translation>Nós</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dado</translation>
    </message>
    <message>
        <source>room.csv</source>
        <translation>sala.csv</translation>
    </message>
    <message>
        <source>Saved &apos;%1&apos;.</source>
        <translation>Arquivo salvo: &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>What dice played after…</source>
        <translation>O que o dado jogou, conforme…</translation>
    </message>
</context>
<context>
    <name>jokenpo::HeaderBar</name>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>End match</source>
        <translation>Encerrar</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Nova partida</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Sem som</translation>
    </message>
    <message>
        <source>Sounds on</source>
        <translation>Som ligado</translation>
    </message>
</context>
<context>
    <name>jokenpo::HistoryActions</name>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Saved &apos;%1&apos;.</source>
        <translation>Arquivo salvo: &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Fazendo o backup…</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Restaurando…</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>Excluindo…</translation>
    </message>
    <message>
        <source>A match that this or another window is playing cannot be deleted. End it or start another first.</source>
        <translation>Não dá para excluir uma partida em andamento, nesta ou em outra janela. Antes, encerre-a ou comece outra.</translation>
    </message>
    <message>
        <source>Looking for tells…</source>
        <translation>Procurando manias…</translation>
    </message>
    <message>
        <source>The latest rounds are not in it, because they could not be saved yet.</source>
        <translation>As últimas rodadas ficaram de fora, porque ainda não puderam ser salvas.</translation>
    </message>
</context>
<context>
    <name>jokenpo::HistoryModel</name>
    <message>
        <source>When</source>
        <translation>Quando</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Lendo o histórico…</translation>
    </message>
</context>
<context>
    <name>jokenpo::HistoryNotices</name>
    <message>
        <source>Not now</source>
        <translation>Agora não</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Rounds are not being saved. %1</source>
        <translation>As rodadas não estão sendo salvas. %1</translation>
    </message>
    <message>
        <source>Rounds are not saved yet. %1 Play on: they will be saved as soon as that is possible.</source>
        <translation>As rodadas ainda não foram salvas. %1 Pode continuar jogando: elas serão salvas assim que possível.</translation>
    </message>
    <message numerus="yes">
        <source>Unfinished match: %1, at %2 after %Ln round(s).</source>
        <translation>
            <numerusform>Partida inacabada: %1, com placar de %2 após %Ln rodada.</numerusform>
            <numerusform>Partida inacabada: %1, com placar de %2 após %Ln rodadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Unfinished bet: %1. %2 so far.</source>
        <translation>Aposta interrompida: %1. %2 até aqui.</translation>
    </message>
</context>
<context>
    <name>jokenpo::HistoryToolbar</name>
    <message>
        <source>history.csv</source>
        <translation>historico.csv</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Export all…</source>
        <translation>Exportar tudo…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Fazer backup…</translation>
    </message>
    <message>
        <source>Saves every match and tournament as one file</source>
        <translation>Salva todas as partidas e os torneios em um só arquivo</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Restaurar…</translation>
    </message>
    <message>
        <source>Puts a backup in place of the history</source>
        <translation>Põe um backup no lugar do histórico</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Put &apos;%1&apos; in place of the history? The history that you have now will be kept in a file of its own.</source>
        <translation>Pôr &apos;%1&apos; no lugar do histórico? O histórico atual ficará guardado em um arquivo à parte.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Arquivos</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>Todos os jogadores</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Salas</translation>
    </message>
    <message>
        <source>Our habits, from game files…</source>
        <translation>Nossas manias, a partir de arquivos de partidas…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln jogador</numerusform>
            <numerusform>%Ln jogadores</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jokenpo::ImportDialog</name>
    <message>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Rodada</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversário</translation>
    </message>
    <message>
        <source>The first rounds</source>
        <translation>As primeiras rodadas</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Inverter os lados</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>The file: say what each column holds</source>
        <translation>O arquivo: diga o que cada coluna contém</translation>
    </message>
    <message>
        <source>The games that it gives</source>
        <translation>As partidas que resultam</translation>
    </message>
    <message>
        <source>The headings are the players&apos; names</source>
        <translation>Os cabeçalhos são os nomes dos jogadores</translation>
    </message>
    <message>
        <source>Please check: %1</source>
        <translation>Confira: %1</translation>
    </message>
    <message>
        <source>Encoding: %1</source>
        <translation>Codificação: %1</translation>
    </message>
    <message>
        <source>The file&apos;s encoding</source>
        <translation>A codificação do arquivo</translation>
    </message>
    <message>
        <source>Check %1</source>
        <translation>Conferir %1</translation>
    </message>
    <message>
        <source>Use these games</source>
        <translation>Usar estas partidas</translation>
    </message>
</context>
<context>
    <name>jokenpo::Importer</name>
    <message>
        <source>Nothing was imported. %1</source>
        <translation>Nada foi importado. %1</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lendo…</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importando…</translation>
    </message>
</context>
<context>
    <name>jokenpo::IsolationNotice</name>
    <message>
        <source>Run without isolation…</source>
        <translation>Rodar sem isolamento…</translation>
    </message>
</context>
<context>
    <name>jokenpo::JoinCard</name>
    <message>
        <source>The room is locked</source>
        <translation>A sala está trancada</translation>
    </message>
    <message>
        <source>Scan to play</source>
        <translation>Aponte a câmera</translation>
    </message>
    <message>
        <source>QR code of the room&apos;s address</source>
        <translation>QR code do endereço da sala</translation>
    </message>
    <message>
        <source>Hide the help</source>
        <translation>Esconder a ajuda</translation>
    </message>
    <message>
        <source>Nobody can join?</source>
        <translation>Ninguém consegue entrar?</translation>
    </message>
    <message>
        <source>This computer&apos;s address</source>
        <translation>Endereço deste computador</translation>
    </message>
    <message>
        <source>Choose an address…</source>
        <translation>Escolha um endereço…</translation>
    </message>
    <message>
        <source>Only this computer can open that address. Connect it to the phones&apos; network, and choose its address there:</source>
        <translation>Só este computador consegue abrir esse endereço. Conecte-o à rede dos celulares e escolha o endereço dele nessa rede:</translation>
    </message>
    <message>
        <source>The phones must be on this computer&apos;s network. Many schools&apos; networks keep devices apart: put everybody on a phone&apos;s hotspot or a travel router, or ask IT to let devices reach TCP port %1 here. Then choose the address on that network:</source>
        <translation>Os celulares precisam estar na rede deste computador. Muitas redes de escola isolam os aparelhos: ponha todo mundo no ponto de acesso de um celular ou num roteador portátil, ou peça à TI que libere a porta TCP %1 deste computador. Depois, escolha o endereço nessa rede:</translation>
    </message>
</context>
<context>
    <name>jokenpo::LengthChooser</name>
    <message>
        <source>Other</source>
        <translation>Outra</translation>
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
        <source>Number of rounds</source>
        <translation>Número de rodadas</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Pontuação</translation>
    </message>
    <message>
        <source>Wins in a row give 1, 2 and then 3 points. A loss costs 1.</source>
        <translation>Vitórias seguidas valem 1, 2 e depois 3 pontos. Uma derrota tira 1.</translation>
    </message>
    <message>
        <source>A win gives 1 point.</source>
        <translation>Cada vitória vale 1 ponto.</translation>
    </message>
</context>
<context>
    <name>jokenpo::LuckChart</name>
    <message>
        <source>luck</source>
        <translation>sorte</translation>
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
    <message>
        <source>&amp;Tells in this match</source>
        <translation>&amp;Manias nesta partida</translation>
    </message>
    <message>
        <source>&amp;Import games…</source>
        <translation>&amp;Importar partidas…</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Te&amp;la cheia</translation>
    </message>
    <message>
        <source>M&amp;ute sounds</source>
        <translation>Se&amp;m som</translation>
    </message>
    <message>
        <source>&amp;Build a bot</source>
        <translation>Montar um &amp;robô</translation>
    </message>
    <message>
        <source>Open all &amp;challenges, for a class</source>
        <translation>Abrir todos os &amp;desafios, para uma turma</translation>
    </message>
</context>
<context>
    <name>jokenpo::MainWindow</name>
    <message>
        <source>Jokenpo</source>
        <translation>Jokenpô</translation>
    </message>
    <message>
        <source>Some rounds are not saved, and will be lost. %1</source>
        <translation>Algumas rodadas não foram salvas e serão perdidas. %1</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Sair mesmo assim</translation>
    </message>
    <message>
        <source>Run without isolation</source>
        <translation>Rodar sem isolamento</translation>
    </message>
</context>
<context>
    <name>jokenpo::MatchBar</name>
    <message>
        <source>Who plays</source>
        <translation>Quem joga</translation>
    </message>
    <message>
        <source>1 player</source>
        <translation>1 jogador</translation>
    </message>
    <message>
        <source>2 players</source>
        <translation>2 jogadores</translation>
    </message>
    <message>
        <source>Watch bots</source>
        <translation>Ver robôs</translation>
    </message>
    <message>
        <source>Opens the opponents, names and lengths</source>
        <translation>Abre os adversários, os nomes e as durações</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>Opens a room on this computer&apos;s network, where everybody takes the bet from their phone</source>
        <translation>Abre uma sala na rede deste computador, onde todo mundo encara a aposta pelo celular</translation>
    </message>
</context>
<context>
    <name>jokenpo::MatchController</name>
    <message>
        <source>Another window is playing that match. If it was on another computer that has since stopped, try again in an hour.</source>
        <translation>Outra janela está jogando essa partida. Se era em outro computador que já foi desligado, tente de novo daqui a uma hora.</translation>
    </message>
    <message>
        <source>That match has been finished.</source>
        <translation>Essa partida já terminou.</translation>
    </message>
    <message>
        <source>Loading the match…</source>
        <translation>Carregando a partida…</translation>
    </message>
</context>
<context>
    <name>jokenpo::MatchList</name>
    <message>
        <source>Delete these %L1 matches for good?</source>
        <translation>Excluir estas %L1 partidas de vez?</translation>
    </message>
    <message>
        <source>Delete %1, of %2, for good?</source>
        <translation>Excluir de vez a partida %1, de %2?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Rever</translation>
    </message>
    <message>
        <source>Tells</source>
        <translation>Manias</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Excluir…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Every match that you play is kept here.
Play one, or import a file of games.
The games of a room are under Rooms.</source>
        <translation>Toda partida que você joga fica guardada aqui.
Jogue uma ou importe um arquivo de partidas.
As partidas de uma sala ficam em Salas.</translation>
    </message>
</context>
<context>
    <name>jokenpo::MatchSettings</name>
    <message>
        <source>random</source>
        <translation>sorteada</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Pontuação</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Critério de classificação</translation>
    </message>
    <message>
        <source>Rank by points</source>
        <translation>Classificar por pontos</translation>
    </message>
    <message>
        <source>Rank by wins</source>
        <translation>Classificar por vitórias</translation>
    </message>
    <message>
        <source>Lizard &amp;&amp; Spock</source>
        <translation>Lagarto e Spock</translation>
    </message>
    <message>
        <source>As in JanKenPonManager</source>
        <translation>Como no JanKenPonManager</translation>
    </message>
    <message>
        <source>Matches of %L1 rounds, and each Java player remembers its earlier matches</source>
        <translation>Partidas de %L1 rodadas, e cada jogador em Java se lembra das partidas anteriores</translation>
    </message>
    <message>
        <source>Keep whole logs…</source>
        <translation>Guardar os registros completos…</translation>
    </message>
    <message>
        <source>Isolate the bots</source>
        <translation>Isolar os robôs</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rodadas</translation>
    </message>
    <message>
        <source>Games a pair</source>
        <translation>Partidas por confronto</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semente</translation>
    </message>
    <message>
        <source>Choose a folder for the logs</source>
        <translation>Escolha uma pasta para os registros</translation>
    </message>
    <message>
        <source>Programs will run with your rights. Run only those that you trust.</source>
        <translation>Os programas vão rodar com as suas permissões. Rode só os de sua confiança.</translation>
    </message>
    <message>
        <source>Isolation is not available on this computer. You will be asked before anything runs.</source>
        <translation>O isolamento não funciona neste computador. Nada vai rodar sem a sua confirmação.</translation>
    </message>
    <message>
        <source>A bot cannot reach your files, other bots&apos; files or the network.</source>
        <translation>Um robô não tem acesso aos seus arquivos, aos dos outros robôs nem à rede.</translation>
    </message>
</context>
<context>
    <name>jokenpo::MatchView</name>
    <message>
        <source>Round by round</source>
        <translation>Rodada a rodada</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Placar</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Game %L1</source>
        <translation>Partida %L1</translation>
    </message>
    <message>
        <source>Log of %1</source>
        <translation>Registro de %1</translation>
    </message>
    <message>
        <source>%1 logged nothing.</source>
        <translation>%1 não registrou nada.</translation>
    </message>
    <message>
        <source>%1 forfeited. %2</source>
        <translation>%1 perdeu por W.O. %2</translation>
    </message>
</context>
<context>
    <name>jokenpo::MatrixLesson</name>
    <message>
        <source>Back to the hands</source>
        <translation>Voltar às mãos</translation>
    </message>
</context>
<context>
    <name>jokenpo::MemoryBar</name>
    <message>
        <source>It starts every match knowing your earlier ones, and so studies you for less time.</source>
        <translation>O robô começa cada partida conhecendo as anteriores, e assim te estuda por menos tempo.</translation>
    </message>
    <message>
        <source>Forget me</source>
        <translation>Me esqueça</translation>
    </message>
    <message>
        <source>The bots forget all that you have played. Your matches stay in the history.</source>
        <translation>Os robôs esquecem tudo o que você jogou. Suas partidas continuam no histórico.</translation>
    </message>
    <message>
        <source>Remember me</source>
        <translation>Lembre de mim</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Sempre</translation>
    </message>
    <message>
        <source>I forget you after each match.</source>
        <translation>Te esqueço a cada partida.</translation>
    </message>
    <message>
        <source>I don&apos;t know you yet.</source>
        <translation>Ainda não te conheço.</translation>
    </message>
    <message numerus="yes">
        <source>I remember %Ln of your rounds.</source>
        <translation>
            <numerusform>Lembro de %Ln rodada sua.</numerusform>
            <numerusform>Lembro de %Ln rodadas suas.</numerusform>
        </translation>
    </message>
    <message>
        <source>You peeked, so I won&apos;t keep this match.</source>
        <translation>Você espiou: não guardo esta partida.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>The bots get back all that they have just forgotten.</source>
        <translation>Os robôs voltam a lembrar de tudo o que acabaram de esquecer.</translation>
    </message>
</context>
<context>
    <name>jokenpo::MindDetails</name>
    <message>
        <source>My forecast, round by round</source>
        <translation>Minha previsão por rodada</translation>
    </message>
    <message>
        <source>solid: played</source>
        <translation>cor forte: o que saiu</translation>
    </message>
    <message>
        <source>All my clues</source>
        <translation>Todas as minhas pistas</translation>
    </message>
</context>
<context>
    <name>jokenpo::MindPanel</name>
    <message>
        <source>Mind of</source>
        <translation>Mente de</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lendo</translation>
    </message>
    <message>
        <source>Each guess is shown once its round has been played.</source>
        <translation>Cada palpite aparece depois que a rodada é jogada.</translation>
    </message>
    <message>
        <source>What comes after facing…</source>
        <translation>O que vem depois de enfrentar…</translation>
    </message>
    <message>
        <source>What you play after my…</source>
        <translation>O que você joga depois que eu jogo…</translation>
    </message>
    <message>
        <source>‹ Show me less</source>
        <translation>‹ Mostrar menos</translation>
    </message>
    <message>
        <source>Show me more ›</source>
        <translation>Mostrar mais ›</translation>
    </message>
</context>
<context>
    <name>jokenpo::MoveButton</name>
    <message>
        <source>beats %1</source>
        <translation>ganha de %1</translation>
    </message>
    <message>
        <source>%1. Keys: %2 and %3</source>
        <extracomment>For a screen reader: &quot;beats scissors. Key: 1&quot;. Two people have a key each.</extracomment>
        <translation>%1. Teclas: %2 e %3</translation>
    </message>
    <message>
        <source>%1. Key: %2</source>
        <translation>%1. Tecla: %2</translation>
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
    <message>
        <source>Both have chosen. Is everybody looking?</source>
        <translation>As duas escolhas estão feitas. Todo mundo olhando?</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
</context>
<context>
    <name>jokenpo::NotebookChart</name>
    <message>
        <source>Notebook</source>
        <translation>Caderno</translation>
    </message>
    <message>
        <source>What it played next</source>
        <translation>O que ele jogou em seguida</translation>
    </message>
    <message>
        <source>What it plays next</source>
        <translation>O que ele joga em seguida</translation>
    </message>
    <message>
        <source>Your counts, with its real chances</source>
        <translation>Sua contagem, com as chances reais dele</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabela</translation>
    </message>
    <message>
        <source>What I play next</source>
        <translation>O que eu jogo em seguida</translation>
    </message>
</context>
<context>
    <name>jokenpo::NotebookPanel</name>
    <message>
        <source>Your notebook</source>
        <translation>Seu caderno</translation>
    </message>
    <message>
        <source>Cue</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Nothing</source>
        <extracomment>The notebook&apos;s cues. Keep all four very short.</extracomment>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Its move</source>
        <translation>Jogada dele</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Sua jogada</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Choose a move in every row of your call first.</source>
        <translation>Antes, escolha uma jogada em cada linha da resposta.</translation>
    </message>
</context>
<context>
    <name>jokenpo::OpenRoomNotice</name>
    <message>
        <source>A room is open at %1</source>
        <translation>Há uma sala aberta em %1</translation>
    </message>
    <message>
        <source>Show the room</source>
        <translation>Ver a sala</translation>
    </message>
</context>
<context>
    <name>jokenpo::OwnersDialog</name>
    <message>
        <source>Nobody&apos;s: leave it out</source>
        <translation>De ninguém: deixar de fora</translation>
    </message>
    <message>
        <source>The names in &apos;%1&apos; do not say whose each file is. Type a student&apos;s name beside each of their files. For a file that several use, put a semicolon between their names.</source>
        <translation>Os nomes em &apos;%1&apos; não dizem de quem é cada arquivo. Digite o nome do aluno ao lado de cada arquivo dele. Se vários usam o mesmo arquivo, separe os nomes com ponto e vírgula.</translation>
    </message>
    <message>
        <source>Whose files are these?</source>
        <translation>De quem são estes arquivos?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
</context>
<context>
    <name>jokenpo::PlayFooter</name>
    <message>
        <source>Today&apos;s mystery is unsolved ›</source>
        <translation>O mistério de hoje ainda espera por você ›</translation>
    </message>
    <message>
        <source>What the bot printed</source>
        <translation>O que o robô escreveu</translation>
    </message>
    <message>
        <source>Is it cheating?</source>
        <translation>Ele trapaceia?</translation>
    </message>
    <message>
        <source>No move is sealed</source>
        <translation>Nenhuma jogada lacrada</translation>
    </message>
    <message>
        <source>Next move sealed with the code %1</source>
        <translation>Próxima jogada lacrada com o código %1</translation>
    </message>
</context>
<context>
    <name>jokenpo::PlayerStatsModel</name>
    <message>
        <source>Against</source>
        <translation>Contra</translation>
    </message>
    <message>
        <source>Matches
W–D–L</source>
        <translation>Partidas
V–E–D</translation>
    </message>
    <message>
        <source>Rounds
W–L</source>
        <translation>Rodadas
V–D</translation>
    </message>
</context>
<context>
    <name>jokenpo::PlayerStatsView</name>
    <message>
        <source>Predictability</source>
        <translation>Previsibilidade</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Retrospecto</translation>
    </message>
    <message>
        <source>The share of moves that the Mind Reader guesses. Assisted matches count neither here nor above.</source>
        <translation>Porcentagem das jogadas que o Leitor de Mentes adivinha. Partidas com ajuda não entram no gráfico nem na tabela.</translation>
    </message>
    <message>
        <source>Tells in all matches</source>
        <translation>Manias em todas as partidas</translation>
    </message>
    <message numerus="yes">
        <source>The chart skips %Ln damaged match(es).</source>
        <translation>
            <numerusform>O gráfico ignora %Ln partida danificada.</numerusform>
            <numerusform>O gráfico ignora %Ln partidas danificadas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jokenpo::PlayerTiles</name>
    <message>
        <source>Has a bot</source>
        <translation>Já tem robô</translation>
    </message>
    <message>
        <source>Has no bot yet</source>
        <translation>Ainda sem robô</translation>
    </message>
    <message>
        <source>%1. Click to remove this player.</source>
        <translation>%1. Clique para tirar da sala.</translation>
    </message>
    <message>
        <source>Players. Delete removes one.</source>
        <translation>Jogadores. A tecla Delete tira um da sala.</translation>
    </message>
</context>
<context>
    <name>jokenpo::Podium</name>
    <message>
        <source>Podium</source>
        <translation>Pódio</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Pontos: %1</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>e mais %L1</translation>
    </message>
    <message>
        <source>Wins: %1</source>
        <translation>Vitórias: %1</translation>
    </message>
</context>
<context>
    <name>jokenpo::ProgressCard</name>
    <message>
        <source>Remove %1 from the room? Their throws and their bot go too.</source>
        <translation>Tirar %1 da sala? As jogadas e o robô dessa pessoa também saem.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Unlock the room</source>
        <translation>Destrancar a sala</translation>
    </message>
    <message>
        <source>Lock the room</source>
        <translation>Trancar a sala</translation>
    </message>
    <message>
        <source>All of you at once. Luck would give me %1.</source>
        <translation>E aposto com todo mundo ao mesmo tempo. No chute, eu acertaria %1.</translation>
    </message>
    <message>
        <source>I have guessed %1</source>
        <translation>Já adivinhei %1</translation>
    </message>
    <message numerus="yes">
        <source>of %Ln throw(s). Luck would give %1.</source>
        <translation>
            <numerusform>de %Ln jogada. No chute, seriam %1.</numerusform>
            <numerusform>de %Ln jogadas. No chute, seriam %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for players…</source>
        <translation>Esperando jogadores…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln jogador</numerusform>
            <numerusform>%Ln jogadores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished</source>
        <translation>
            <numerusform>%Ln terminou</numerusform>
            <numerusform>%Ln terminaram</numerusform>
        </translation>
    </message>
    <message>
        <source>Show our habits</source>
        <translation>Ver nossas manias</translation>
    </message>
    <message>
        <source>Build a bot on your phone</source>
        <translation>Monte um robô no celular</translation>
    </message>
    <message>
        <source>It will play every other bot in the room. What will they throw?</source>
        <translation>Ele vai enfrentar todos os outros robôs da sala. O que será que eles vão jogar?</translation>
    </message>
    <message>
        <source>Bots: %L1 of %L2</source>
        <translation>Robôs: %L1 de %L2</translation>
    </message>
    <message>
        <source>Start the tournament</source>
        <translation>Começar o torneio</translation>
    </message>
    <message numerus="yes">
        <source>%Ln beat me</source>
        <translation>
            <numerusform>%Ln me venceu</numerusform>
            <numerusform>%Ln me venceram</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jokenpo::ReactionMatrixView</name>
    <message>
        <source>Reaction matrix</source>
        <translation>Matriz de reações</translation>
    </message>
    <message>
        <source>After %1: %2; %3 in all.</source>
        <translation>Depois de %1: %2; %3 no total.</translation>
    </message>
    <message>
        <source>Too few to trust.</source>
        <translation>É pouco para confiar.</translation>
    </message>
    <message>
        <source>after their</source>
        <extracomment>Heads the rows of the matrix, which are the bot&apos;s previous move. Keep it very short.</extracomment>
        <translation>rival jogou</translation>
    </message>
    <message>
        <source>after my</source>
        <translation>eu joguei</translation>
    </message>
    <message>
        <source>total</source>
        <translation>total</translation>
    </message>
    <message>
        <source>Each column counts what was played next. Dashed rows have under %L1 counts: too few to trust.</source>
        <translation>Cada coluna conta o que veio em seguida. As linhas tracejadas têm menos de %L1 casos: é pouco para confiar.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
</context>
<context>
    <name>jokenpo::ReadsChart</name>
    <message>
        <source>Reads against luck</source>
        <translation>Acertos comparados com a sorte</translation>
    </message>
    <message>
        <source>Blind guesses stay inside the shaded band 19 times in 20.</source>
        <translation>Chutes às cegas ficam dentro da faixa 19 vezes em 20.</translation>
    </message>
    <message>
        <source>luck</source>
        <translation>sorte</translation>
    </message>
</context>
<context>
    <name>jokenpo::Replay</name>
    <message>
        <source>Working out the forecasts…</source>
        <translation>Calculando as previsões…</translation>
    </message>
</context>
<context>
    <name>jokenpo::ReplayView</name>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Previsão de</translation>
    </message>
    <message>
        <source>The bot that played</source>
        <translation>Robô que jogou</translation>
    </message>
    <message>
        <source>Ask a bot what it would have expected</source>
        <translation>Pergunte a um robô o que ele teria esperado</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Próxima</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Rodada</translation>
    </message>
    <message>
        <source>The arrow keys step; Page Up, Page Down, Home and End jump.</source>
        <translation>As setas mudam de rodada; Page Up, Page Down, Home e End saltam.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Stop at the rounds that were easiest to read</source>
        <translation>Para nas rodadas mais fáceis de adivinhar</translation>
    </message>
    <message>
        <source>Previous read</source>
        <translation>Acerto anterior</translation>
    </message>
    <message>
        <source>Next read</source>
        <translation>Próximo acerto</translation>
    </message>
</context>
<context>
    <name>jokenpo::ResultsView</name>
    <message>
        <source>Standings</source>
        <translation>Classificação</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>Confrontos</translation>
    </message>
    <message>
        <source>Forfeits</source>
        <translation>W.O.</translation>
    </message>
    <message>
        <source>Tick the entrants and press Start.
Every bot will play every other.</source>
        <translation>Marque os participantes e clique em Iniciar.
O torneio é de todos contra todos.</translation>
    </message>
    <message>
        <source>Saved &apos;%1&apos;.</source>
        <translation>Arquivo salvo: &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>The points that each row made against each column, per match: bold where it came out ahead, struck out where it forfeited. Click a cell to open the match.</source>
        <translation>Pontos que cada linha fez contra cada coluna, por partida: em negrito saiu na frente, riscados quando houve W.O. Clique em uma célula para abrir a partida.</translation>
    </message>
    <message>
        <source>Entrants</source>
        <translation>Participantes</translation>
    </message>
    <message>
        <source>Forfeits (%L1)</source>
        <translation>W.O. (%L1)</translation>
    </message>
    <message>
        <source>standings.csv</source>
        <translation>classificacao.csv</translation>
    </message>
    <message>
        <source>rounds.csv</source>
        <translation>rodadas.csv</translation>
    </message>
    <message>
        <source>Export standings…</source>
        <translation>Exportar classificação…</translation>
    </message>
    <message>
        <source>Export rounds…</source>
        <translation>Exportar rodadas…</translation>
    </message>
</context>
<context>
    <name>jokenpo::Review</name>
    <message>
        <source>Looking for the best reads…</source>
        <translation>Procurando os melhores palpites…</translation>
    </message>
    <message>
        <source>Jump to the rounds that were easiest to read</source>
        <translation>Pule para as rodadas mais fáceis de adivinhar</translation>
    </message>
    <message>
        <source>Easiest to read, %L1 of %L2: round %L3</source>
        <translation>Mais fáceis de adivinhar, %L1 de %L2: rodada %L3</translation>
    </message>
    <message>
        <source>Being read cost no round in this match!</source>
        <translation>As leituras não custaram nenhuma rodada nesta partida!</translation>
    </message>
</context>
<context>
    <name>jokenpo::RoomPage</name>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>The room stays open</source>
        <translation>A sala continua aberta</translation>
    </message>
    <message>
        <source>What the room does</source>
        <translation>Atividade da sala</translation>
    </message>
    <message>
        <source>The bet</source>
        <translation>A aposta</translation>
    </message>
    <message>
        <source>Our habits</source>
        <translation>Nossas manias</translation>
    </message>
    <message>
        <source>Build a bot</source>
        <translation>Montar um robô</translation>
    </message>
    <message>
        <source>Lizard &amp;&amp; Spock</source>
        <translation>Lagarto e Spock</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recomeçar</translation>
    </message>
    <message>
        <source>Close the room</source>
        <translation>Fechar a sala</translation>
    </message>
    <message>
        <source>Export the games…</source>
        <translation>Exportar as partidas…</translation>
    </message>
    <message>
        <source>Next: build a bot</source>
        <translation>Próximo: montar um robô</translation>
    </message>
    <message>
        <source>Give everybody a new bet? The games so far stay in the history.</source>
        <translation>Começar uma nova aposta para todo mundo? As partidas até aqui ficam no histórico.</translation>
    </message>
    <message>
        <source>Close the room? Nobody can play on. Its games stay in the history.</source>
        <translation>Fechar a sala? Ninguém mais poderá jogar. As partidas ficam no histórico.</translation>
    </message>
    <message>
        <source>The phones are waiting, because their throws cannot be saved. %1</source>
        <translation>Os celulares estão esperando, porque não foi possível salvar as jogadas. %1</translation>
    </message>
    <message>
        <source>Switching Lizard &amp; Spock on or off means building the bots again.</source>
        <translation>Ao ligar ou desligar Lagarto e Spock, é preciso montar os robôs de novo.</translation>
    </message>
</context>
<context>
    <name>jokenpo::RoomServer</name>
    <message>
        <source>The room cannot open on %1. This computer does not have that address, or may not listen on it.</source>
        <translation>Não foi possível abrir a sala em %1. Este computador não tem esse endereço, ou não tem permissão para usá-lo.</translation>
    </message>
</context>
<context>
    <name>jokenpo::RoundLog</name>
    <message>
        <source>All rounds</source>
        <translation>Todas as rodadas</translation>
    </message>
    <message>
        <source>Earlier and later rounds</source>
        <translation>Rodadas anteriores e seguintes</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Robô</translation>
    </message>
    <message>
        <source>outlined: won the round</source>
        <translation>com contorno: ganhou a rodada</translation>
    </message>
    <message>
        <source>opening</source>
        <extracomment>Marks under a round. Keep all but the first to four letters.</extracomment>
        <translation>abertura</translation>
    </message>
    <message>
        <source>if</source>
        <translation>se</translation>
    </message>
    <message>
        <source>here</source>
        <translation>aqui</translation>
    </message>
    <message>
        <source>slip</source>
        <translation>ops</translation>
    </message>
    <message>
        <source>Round %L1: you %2, the bot %3</source>
        <translation>Rodada %L1: você %2, o robô %3</translation>
    </message>
    <message>
        <source>No rounds yet</source>
        <translation>Nenhuma rodada ainda</translation>
    </message>
</context>
<context>
    <name>jokenpo::RoundMosaic</name>
    <message>
        <source>No round was played</source>
        <translation>Nenhuma rodada foi jogada</translation>
    </message>
    <message>
        <source>Rounds %L1 to %L2: wins %L3 to %L4</source>
        <translation>Rodadas %L1 a %L2: %L3 a %L4 em vitórias</translation>
    </message>
    <message>
        <source>Round by round</source>
        <translation>Rodada a rodada</translation>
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
        <source>Bot</source>
        <translation>Robô</translation>
    </message>
</context>
<context>
    <name>jokenpo::RubricDialog</name>
    <message>
        <source>The points for each line. To beat a bot is to lead by more than luck could, in %L1 rounds with fixed seeds. Only the rank depends on the classmates.</source>
        <translation>Os pontos de cada item. Vencer um robô é abrir uma vantagem maior do que a sorte daria, em %L1 rodadas com sementes fixas. Só a posição depende dos colegas.</translation>
    </message>
    <message>
        <source>Rubric</source>
        <translation>Rubrica</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Total: %1</source>
        <translation>Total: %1</translation>
    </message>
</context>
<context>
    <name>jokenpo::RulePanel</name>
    <message>
        <source>If</source>
        <translation>Se</translation>
    </message>
    <message>
        <source>I throw</source>
        <translation>jogo</translation>
    </message>
    <message>
        <source>I always throw</source>
        <translation>Eu sempre jogo</translation>
    </message>
    <message>
        <source>Otherwise I throw</source>
        <translation>Senão, jogo</translation>
    </message>
    <message>
        <source>Throw first: its rule starts after its first two moves.</source>
        <translation>Jogue primeiro: a regra só vale depois das duas primeiras jogadas dele.</translation>
    </message>
    <message>
        <source>Fill in every gap of the sentence first.</source>
        <translation>Antes, preencha todas as lacunas da frase.</translation>
    </message>
    <message>
        <source>You have just tried that one.</source>
        <translation>Você acabou de tentar essa.</translation>
    </message>
    <message>
        <source>Its rule, in its own words: “I” is the bot</source>
        <translation>A regra, dita por ele: “eu” é o robô</translation>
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
    <message>
        <source>Ctrl+N new match · Ctrl+M mute · F11 full screen</source>
        <translation>Ctrl+N nova partida · Ctrl+M sem som · F11 tela cheia</translation>
    </message>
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
    <name>jokenpo::RunControls</name>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Show mode</source>
        <translation>Modo telão</translation>
    </message>
    <message>
        <source>Plays the matches in the arena, for a projector</source>
        <translation>Exibe as partidas na arena, para um projetor</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Plays every match anew. Without a seed the dice change, and so may the ranking.</source>
        <translation>Joga todas as partidas de novo. Sem uma semente, o sorteio muda, e a classificação também pode mudar.</translation>
    </message>
    <message>
        <source>Start anyway</source>
        <translation>Iniciar mesmo assim</translation>
    </message>
</context>
<context>
    <name>jokenpo::RunPermission</name>
    <message>
        <source>Without isolation a bot runs with your rights: it can read and change your files, and use the network. Do you trust %1?</source>
        <translation>Sem isolamento, um robô roda com as suas permissões: ele pode ler e alterar os seus arquivos e usar a rede. Você confia em %1?</translation>
    </message>
    <message>
        <source>The files of %1 have changed since you last agreed.</source>
        <translation>Os arquivos de %1 mudaram desde a última vez que você concordou.</translation>
    </message>
</context>
<context>
    <name>jokenpo::SavedTournaments</name>
    <message>
        <source>That tournament has been deleted, or is damaged.</source>
        <translation>Esse torneio foi excluído ou está danificado.</translation>
    </message>
    <message>
        <source>Opening the tournament…</source>
        <translation>Abrindo o torneio…</translation>
    </message>
</context>
<context>
    <name>jokenpo::SavedTournamentsBar</name>
    <message>
        <source>Delete the tournament of %1 for good?</source>
        <translation>Excluir de vez o torneio de %1?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Past tournaments</source>
        <translation>Torneios anteriores</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Excluir…</translation>
    </message>
    <message>
        <source>%1, %2 · %L3 bots</source>
        <translation>%1, %2 · %L3 robôs</translation>
    </message>
</context>
<context>
    <name>jokenpo::ScoreChart</name>
    <message>
        <source>After round %L1: %2 to %3</source>
        <translation>Depois da rodada %L1: %2 a %3</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Placar</translation>
    </message>
</context>
<context>
    <name>jokenpo::Series</name>
    <message>
        <source>Matches: %1</source>
        <translation>Partidas: %1</translation>
    </message>
    <message>
        <source>This sitting: you %L1, me %L2</source>
        <translation>Nesta sessão: você %L1, eu %L2</translation>
    </message>
</context>
<context>
    <name>jokenpo::SeriesPanel</name>
    <message>
        <source>Matches won</source>
        <translation>Partidas vencidas</translation>
    </message>
    <message>
        <source>Who beats whom</source>
        <translation>Quem vence quem</translation>
    </message>
    <message>
        <source>Who is easier to read?</source>
        <translation>Quem é mais previsível?</translation>
    </message>
    <message>
        <source>Latest scores: %1</source>
        <translation>Últimos placares: %1</translation>
    </message>
</context>
<context>
    <name>jokenpo::SetupPopup</name>
    <message>
        <source>Match set-up</source>
        <translation>Configuração da partida</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Name in seat %1</source>
        <translation>Nome no lugar %1</translation>
    </message>
    <message>
        <source>Back to %1 ›</source>
        <translation>Voltar para %1 ›</translation>
    </message>
</context>
<context>
    <name>jokenpo::ShareCharts</name>
    <message>
        <source>Habits</source>
        <translation>Hábitos</translation>
    </message>
</context>
<context>
    <name>jokenpo::ShowView</name>
    <message>
        <source>The bots are warming up…</source>
        <translation>Os robôs estão se aquecendo…</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pular</translation>
    </message>
    <message>
        <source>Podium</source>
        <translation>Pódio</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classificação</translation>
    </message>
    <message>
        <source>Match %L1 of %L2</source>
        <translation>Partida %L1 de %L2</translation>
    </message>
    <message>
        <source>No time limit</source>
        <translation>Sem limite de tempo</translation>
    </message>
    <message>
        <source>Length of the show</source>
        <translation>Duração da apresentação</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln minute(s) left. Matches that are not shown count too.</source>
        <translation>
            <numerusform>Falta no máximo %Ln minuto. As partidas não exibidas também contam.</numerusform>
            <numerusform>Faltam no máximo %Ln minutos. As partidas não exibidas também contam.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Length: %Ln minute(s)</source>
        <translation>
            <numerusform>Duração: %Ln minuto</numerusform>
            <numerusform>Duração: %Ln minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to the podium</source>
        <translation>Voltar ao pódio</translation>
    </message>
    <message>
        <source>Show how %1 plays</source>
        <translation>Ver como %1 joga</translation>
    </message>
</context>
<context>
    <name>jokenpo::SidePanel</name>
    <message>
        <source>Throwing after a peek marks the match as assisted.</source>
        <translation>Jogar depois de espiar marca a partida como “com ajuda”.</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ Voltar</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Fills the window with the matrix, while play goes on.</source>
        <translation>A matriz ocupa a janela toda, e o jogo continua.</translation>
    </message>
    <message>
        <source>Stop peeking</source>
        <translation>Parar de espiar</translation>
    </message>
    <message>
        <source>Peek at my next guess</source>
        <translation>Espiar meu palpite</translation>
    </message>
</context>
<context>
    <name>jokenpo::SkinToneButton</name>
    <message>
        <source>Skin tone</source>
        <translation>Tom de pele</translation>
    </message>
    <message>
        <source>Skin tone in seat %1</source>
        <translation>Tom de pele no lugar %1</translation>
    </message>
    <message>
        <source>Very light</source>
        <translation>Bem claro</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Medium light</source>
        <translation>Médio claro</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Médio</translation>
    </message>
    <message>
        <source>Medium dark</source>
        <translation>Médio escuro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Escuro</translation>
    </message>
</context>
<context>
    <name>jokenpo::StrongestTell</name>
    <message>
        <source>Your tell in this match: %1</source>
        <translation>Sua mania nesta partida: %1</translation>
    </message>
    <message numerus="yes">
        <source>Your tell across %Ln match(es): %1</source>
        <translation>
            <numerusform>Sua mania em %Ln partida: %1</numerusform>
            <numerusform>Sua mania em %Ln partidas: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for tells…</source>
        <translation>Procurando manias…</translation>
    </message>
    <message>
        <source>No tell that I can prove yet. A few more rounds may do it.</source>
        <translation>Ainda não dá para provar nenhuma mania. Quem sabe com mais umas rodadas.</translation>
    </message>
</context>
<context>
    <name>jokenpo::TableCallForm</name>
    <message>
        <source>Your call: what does it usually do?</source>
        <translation>Sua resposta: o que ele costuma fazer?</translation>
    </message>
</context>
<context>
    <name>jokenpo::TableChallenge</name>
    <message>
        <source>Your bot won %1 of the rounds, and it needs %2.</source>
        <translation>Seu robô ganhou %1 das rodadas, e precisa de %2.</translation>
    </message>
    <message>
        <source>Tries: %L1</source>
        <translation>Tentativas: %L1</translation>
    </message>
    <message>
        <source>Your bot won %1 of the rounds.</source>
        <translation>Seu robô ganhou %1 das rodadas.</translation>
    </message>
</context>
<context>
    <name>jokenpo::TableEditor</name>
    <message>
        <source>The same chances in every round.</source>
        <translation>As mesmas chances em todas as rodadas.</translation>
    </message>
    <message>
        <source>Follows a pattern of its own.</source>
        <translation>Segue um padrão próprio.</translation>
    </message>
    <message>
        <source>Answers what the opponent just played.</source>
        <translation>Responde ao que o adversário acabou de jogar.</translation>
    </message>
    <message>
        <source>A row for each pair of moves: the most control.</source>
        <translation>Uma linha para cada par de jogadas: controle total.</translation>
    </message>
    <message>
        <source>Stays or changes after a win, a tie or a loss.</source>
        <translation>Repete ou muda depois de ganhar, empatar ou perder.</translation>
    </message>
    <message>
        <source>Cue</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>My cue is</source>
        <translation>Minha pista é</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Click a cell, or press Space, to always play that move. To mix moves, use + and −: each dot is one chance in the row&apos;s draw.</source>
        <translation>Clique em uma casa, ou tecle Espaço, para fazer sempre aquela jogada. Para misturar, use + e −: cada bolinha é uma chance no sorteio da linha.</translation>
    </message>
</context>
<context>
    <name>jokenpo::TableGrid</name>
    <message>
        <source>Chances in the first round</source>
        <translation>Chances na primeira rodada</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>Chances</translation>
    </message>
    <message>
        <source>My next move:</source>
        <translation>Minha próxima jogada:</translation>
    </message>
</context>
<context>
    <name>jokenpo::TableGridModel</name>
    <message>
        <source>%1. %2: %3. Tickets: %4.</source>
        <extracomment>A row&apos;s name, a column&apos;s name, a percentage and a number.</extracomment>
        <translation>%1. %2: %3. Fichas: %4.</translation>
    </message>
    <message>
        <source>First round</source>
        <translation>Primeira rodada</translation>
    </message>
</context>
<context>
    <name>jokenpo::TallyBar</name>
    <message>
        <source>Rounds won, tied and lost</source>
        <translation>Rodadas ganhas, empatadas e perdidas</translation>
    </message>
    <message>
        <source>Won %L1</source>
        <translation>Ganhou %L1</translation>
    </message>
    <message>
        <source>Tied %L1</source>
        <translation>Empatou %L1</translation>
    </message>
    <message>
        <source>Lost %L1</source>
        <translation>Perdeu %L1</translation>
    </message>
</context>
<context>
    <name>jokenpo::Task</name>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Cancelado. Nada foi alterado.</translation>
    </message>
</context>
<context>
    <name>jokenpo::TaskBar</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>jokenpo::TellsPage</name>
    <message>
        <source>tells.png</source>
        <translation>manias.png</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Save as a picture…</source>
        <translation>Salvar como imagem…</translation>
    </message>
    <message>
        <source>Saved &apos;%1&apos;.</source>
        <translation>Arquivo salvo: &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Show the tells</source>
        <translation>Ver as manias</translation>
    </message>
    <message>
        <source>Show the numbers</source>
        <translation>Ver os números</translation>
    </message>
</context>
<context>
    <name>jokenpo::TellsSheet</name>
    <message>
        <source>Skill or luck?</source>
        <translation>Habilidade ou sorte?</translation>
    </message>
</context>
<context>
    <name>jokenpo::TellsSummary</name>
    <message numerus="yes">
        <source>%Ln time(s)</source>
        <translation>
            <numerusform>%Ln vez</numerusform>
            <numerusform>%Ln vezes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jokenpo::TournamentModel</name>
    <message>
        <source>Tick at least two bots.</source>
        <translation>Marque pelo menos dois robôs.</translation>
    </message>
    <message>
        <source>A tournament takes at most %1 bots.</source>
        <translation>Um torneio aceita no máximo %1 robôs.</translation>
    </message>
    <message>
        <source>The window keeps at most %L1 matches and %L2 rounds. For more, use jokenpo-cli.</source>
        <translation>A janela guarda no máximo %L1 partidas e %L2 rodadas. Para mais, use o jokenpo-cli.</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
</context>
<context>
    <name>jokenpo::TournamentPage</name>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>The tournament had to stop, and no bot is to blame. %1</source>
        <translation>O torneio teve de parar, e a culpa não é de nenhum robô. %1</translation>
    </message>
</context>
<context>
    <name>jokenpo::TournamentSetup</name>
    <message numerus="yes">
        <source>The files of %Ln student(s) could not be read again from &apos;%1&apos;. Matches that were played still count, but any new one is forfeited. If it was moved, add it again.</source>
        <translation>
            <numerusform>Não foi possível reler de &apos;%1&apos; os arquivos de %Ln aluno. As partidas já jogadas continuam valendo, mas ele perde qualquer nova por W.O. Se o zip ou a pasta mudou de lugar, adicione de novo.</numerusform>
            <numerusform>Não foi possível reler de &apos;%1&apos; os arquivos de %Ln alunos. As partidas já jogadas continuam valendo, mas eles perdem qualquer nova por W.O. Se o zip ou a pasta mudou de lugar, adicione de novo.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jokenpo::TournamentStarter</name>
    <message>
        <source>This run plays every match anew, so it keeps none of theirs.</source>
        <translation>Este torneio joga todas as partidas de novo, então nenhuma das deles será aproveitada.</translation>
    </message>
    <message numerus="yes">
        <source>%1 bots, %Ln match(es).</source>
        <translation>
            <numerusform>%1 robôs, %Ln partida.</numerusform>
            <numerusform>%1 robôs, %Ln partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches between unchanged bots are kept.</source>
        <translation>As partidas entre robôs que não mudaram são aproveitadas.</translation>
    </message>
    <message>
        <source>Matches played: %L1 of %L2</source>
        <translation>Partidas jogadas: %L1 de %L2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) kept from the last run.</source>
        <translation>
            <numerusform>%Ln partida já jogada foi aproveitada.</numerusform>
            <numerusform>%Ln partidas já jogadas foram aproveitadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Paused. %1</source>
        <translation>Em pausa. %1</translation>
    </message>
    <message>
        <source>Stopped. %1</source>
        <translation>Interrompido. %1</translation>
    </message>
    <message numerus="yes">
        <source>This computer lacks a tool that %Ln bot(s) need. See Forfeits, install it and run again.</source>
        <translation>
            <numerusform>Falta neste computador uma ferramenta de que %Ln robô precisa. Veja a aba W.O., instale-a e repita o torneio.</numerusform>
            <numerusform>Falta neste computador uma ferramenta de que %Ln robôs precisam. Veja a aba W.O., instale-a e repita o torneio.</numerusform>
        </translation>
    </message>
    <message>
        <source>Finding each student&apos;s bot…</source>
        <translation>Procurando o robô de cada aluno…</translation>
    </message>
    <message>
        <source>They will not be isolated.</source>
        <translation>Eles não serão isolados.</translation>
    </message>
    <message>
        <source>Starting the bots, and playing the rubric&apos;s matches…</source>
        <translation>Iniciando os robôs e jogando as partidas da rubrica…</translation>
    </message>
    <message>
        <source>Starting the bots…</source>
        <translation>Iniciando os robôs…</translation>
    </message>
</context>
<context>
    <name>jokenpo::TrialBench</name>
    <message>
        <source>Playing…</source>
        <translation>Jogando…</translation>
    </message>
    <message>
        <source>%1 forfeited. %2</source>
        <translation>%1 perdeu por W.O. %2</translation>
    </message>
</context>
<context>
    <name>jokenpo::TrialPanel</name>
    <message>
        <source>Try it</source>
        <translation>Teste</translation>
    </message>
    <message>
        <source>Bot from a file…</source>
        <translation>Robô de um arquivo…</translation>
    </message>
    <message>
        <source>Roll again</source>
        <translation>Sortear de novo</translation>
    </message>
    <message>
        <source>Plays the same table with other dice.</source>
        <translation>Joga a mesma tabela com outros dados.</translation>
    </message>
    <message>
        <source>Its lead: wins minus losses</source>
        <translation>Saldo: vitórias menos derrotas</translation>
    </message>
    <message>
        <source>Beats %L1 of %L2</source>
        <translation>Vence %L1 de %L2</translation>
    </message>
    <message>
        <source>Watch it</source>
        <translation>Assistir</translation>
    </message>
</context>
<context>
    <name>jokenpo::TrialRunner</name>
    <message>
        <source>Playing…</source>
        <translation>Jogando…</translation>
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
<context>
    <name>jokenpo::WeekStrip</name>
    <message>
        <source>Earlier days</source>
        <translation>Dias anteriores</translation>
    </message>
    <message>
        <source>Later days</source>
        <translation>Dias seguintes</translation>
    </message>
</context>
<context>
    <name>jokenpo::WorkshopModel</name>
    <message>
        <source>&apos;%1&apos; could not be removed. %2</source>
        <translation>Não foi possível remover &apos;%1&apos;. %2</translation>
    </message>
</context>
<context>
    <name>jokenpo::WorkshopPage</name>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Name your bot</source>
        <translation>Dê um nome ao seu robô</translation>
    </message>
    <message>
        <source>Your bot&apos;s name</source>
        <translation>Nome do seu robô</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Enter in a tournament</source>
        <translation>Inscrever no torneio</translation>
    </message>
    <message>
        <source>Workshop: fill in the table</source>
        <translation>Oficina: preencha a tabela</translation>
    </message>
    <message>
        <source>Lizard &amp;&amp; Spock</source>
        <translation>Lagarto e Spock</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Não salvo</translation>
    </message>
    <message>
        <source>Saved: %1</source>
        <translation>Salvo: %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has been changed outside the workshop. Replace it with this bot?</source>
        <translation>&apos;%1&apos; foi alterado fora da oficina. Substituí-lo por este robô?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>Another unsaved bot is waiting. Switching loses neither.</source>
        <translation>Há outro robô não salvo à espera. Ao trocar, você não perde nenhum dos dois.</translation>
    </message>
    <message>
        <source>Switch to it</source>
        <translation>Trocar para ele</translation>
    </message>
    <message>
        <source>Your bot in the workshop has changes that are not saved.</source>
        <translation>Seu robô na oficina tem alterações que não foram salvas.</translation>
    </message>
    <message>
        <source>Your bot &apos;%1&apos; has changes that are not saved.</source>
        <translation>Seu robô &apos;%1&apos; tem alterações que não foram salvas.</translation>
    </message>
    <message>
        <source>Play against it</source>
        <translation>Jogar contra ele</translation>
    </message>
    <message>
        <source>Saved in My bots</source>
        <translation>Salvo em Meus robôs</translation>
    </message>
    <message>
        <source>My bots</source>
        <translation>Meus robôs</translation>
    </message>
    <message>
        <source>The bots that you save line up here</source>
        <translation>Os robôs que você salvar ficam aqui</translation>
    </message>
    <message>
        <source>New bot</source>
        <translation>Novo robô</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir um arquivo…</translation>
    </message>
    <message>
        <source>Save to a file…</source>
        <translation>Salvar em um arquivo…</translation>
    </message>
    <message>
        <source>Remove this bot from the list</source>
        <translation>Tirar este robô da lista</translation>
    </message>
</context>
</TS>
