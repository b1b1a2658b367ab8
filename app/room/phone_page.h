#pragma once

#include "room/http_server.h"

#include <QCoreApplication>
#include <QHash>

namespace jokenpo {

/// Files by their names.
using PhoneFiles = QHash<QByteArray, HttpResponse>;

/// The page that a phone loads, from resources/room.
class PhonePage
{
    Q_DECLARE_TR_FUNCTIONS(PhonePage)

public:
    /// In the current language, for the room with this code.
    static HttpResponse html(const QByteArray &code);
    /// Its scripts and its style sheet.
    static PhoneFiles files();
};

} // namespace jokenpo
