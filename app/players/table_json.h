#pragma once

#include <QJsonObject>

namespace jokenpo {

/// The JSON object in a table bot's file, whatever its keys. Throws TableError, with the line and
/// column of a syntax error or of a repeated key.
QJsonObject parseTableJson(const QByteArray &bytes);

} // namespace jokenpo
