#pragma once

#include "support/sandbox.h"

#include <QFile>

namespace jokenpo::test {

/// While it lives, bubblewrap fails with this message, for this program and those that it starts.
class ForbiddenSandbox
{
public:
    explicit ForbiddenSandbox(const QByteArray &message = "setting up uid map: Permission denied")
    {
        const QString mock = m_folder.write(
            QStringLiteral("bwrap"), "#!/bin/sh\necho 'bwrap: " + message + "' >&2\nexit 1\n");
        QFile::setPermissions(mock, QFile::ReadOwner | QFile::ExeOwner);
        qputenv("PATH", QFile::encodeName(m_folder.path()) + ':' + m_path);
    }

    ~ForbiddenSandbox() { qputenv("PATH", m_path); }
    Q_DISABLE_COPY_MOVE(ForbiddenSandbox)

private:
    Sandbox m_folder;
    QByteArray m_path = qgetenv("PATH");
};

} // namespace jokenpo::test
