#include "ui/challenges/share_button.h"

#include "model/challenges/daily_text.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QTimer>

using namespace Qt::StringLiterals;

namespace jokenpo {

QPushButton *makeShareButton(const ChallengeProgress &progress, const std::function<QDate()> &day,
                             const char *role)
{
    QPushButton *button = makeButton(u"copyResult"_s, role);
    const auto offer = [button] {
        button->setText(QCoreApplication::translate("ShareButton", "Copy result"));
    };
    keepTranslated(button, offer);
    QObject::connect(button, &QPushButton::clicked, button, [=, &progress] {
        const QString line = DailyText::lineToShare(progress, day());
        QGuiApplication::clipboard()->setText(line);
        button->setText(QCoreApplication::translate("ShareButton", "Copied!"));
        announce(button, button->text() + u' ' + line);
        QTimer::singleShot(std::chrono::seconds(2), button, offer);
    });
    return button;
}

} // namespace jokenpo
