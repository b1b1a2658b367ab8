#pragma once

#include "support/logged_games.h"

#include <functional>

namespace jokenpo::test {

inline GameFile parseWith(const QByteArray &text, const QString &columns = {})
{
    ReadingOptions options;
    if (!columns.isEmpty())
        options.columns = ColumnChoices::parse(columns);
    return GameFile::parse(text, options);
}

inline QString doubtsIn(const GameFile &file)
{
    QStringList texts;
    for (const Doubt &doubt : file.doubts)
        texts << doubt.text + u' ' + doubt.advice;
    return texts.join(u'\n');
}

inline ReadingError refusalOf(const std::function<void()> &read)
{
    try {
        read();
    } catch (const ReadingError &error) {
        return error;
    } catch (const Error &error) {
        return {error};
    }
    return {};
}

} // namespace jokenpo::test
