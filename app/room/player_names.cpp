#include "room/player_names.h"

namespace jokenpo {

QString PlayerNames::of(int number, Language language)
{
    const ScopedLanguage scope(language);
    // In Portuguese none of these colours changes with the animal's gender, and none of the animals
    // is an insult.
    const QStringList colours{tr("Blue"),  tr("Green"),  tr("Amber"),  tr("Orange"),
                              tr("Grey"),  tr("Lilac"),  tr("Violet"), tr("Turquoise"),
                              tr("Coral"), tr("Indigo"), tr("Ruby"),   tr("Jade")};
    const QStringList animals{tr("Otter"),    tr("Llama"),   tr("Toucan"),    tr("Jaguar"),
                              tr("Macaw"),    tr("Puma"),    tr("Heron"),     tr("Coati"),
                              tr("Owl"),      tr("Dolphin"), tr("Panda"),     tr("Koala"),
                              tr("Falcon"),   tr("Tiger"),   tr("Penguin"),   tr("Lynx"),
                              tr("Capybara"), tr("Fox"),     tr("Armadillo"), tr("Wolf")};
    // The two lists come back into step every 60 names, so the colours then skip one.
    constexpr int period = 60;
    //: A colour and an animal.
    return tr("%1 %2").arg(colours[(number + number / period) % colours.size()],
                           animals[number % animals.size()]);
}

} // namespace jokenpo
