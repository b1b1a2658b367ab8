#pragma once

#include "tournament/grading/rubric.h"
#include "tournament/html.h"

#include <QJsonObject>

namespace jokenpo {

/// The folder that a teacher hands out, in the current language: the assignment, three starters and
/// a tester.
class Kit
{
    Q_DECLARE_TR_FUNCTIONS(Kit)

public:
    Kit(Rubric rubric, Variant variant);

    /// Makes the folder if need be. It replaces no file that a person has changed. Throws Error.
    void save(const QString &folder) const;

private:
    static QByteArray starter(const QString &name);
    [[nodiscard]] QByteArray tester() const;
    static QJsonObject testerTexts();
    [[nodiscard]] QByteArray assignment() const;
    [[nodiscard]] Html protocolSection() const;
    [[nodiscard]] Html gradeSection() const;

    Rubric m_rubric;
    Variant m_variant;
};

} // namespace jokenpo
