#pragma once

#include <QString>

namespace jokenpo {

/// A piece of a web page. A QString that goes into one is always escaped, so only literals of our
/// own can be markup.
class Html
{
public:
    Html() = default;

    /// Plain text, without the characters that could hide or reorder the text around it.
    Html(const QString &text);

    /// An element. `tag` is its name and any attributes, as in "td class=number".
    Html(const char *tag, std::initializer_list<Html> children);

    /// An element whose style can use `share`, from 0 to 1, as the variable --share.
    static Html sized(const char *tag, double share, std::initializer_list<Html> children = {});

    Html &operator+=(const Html &more);

    /// A whole page with this as its body, in UTF-8. It has its style within it, and forbids
    /// scripts and any other file.
    [[nodiscard]] QByteArray toPage(const QString &title) const;

private:
    QString m_markup;
};

} // namespace jokenpo
