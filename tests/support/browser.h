#pragma once

#include "support/sandbox.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

#include <stdexcept>

namespace jokenpo::test {

/// A headless Chromium with a phone's screen, driven through its DevTools pipe. It reaches only
/// the name room.test, which is loopback. Unlike 127.0.0.1, that is no secure context.
class Browser
{
public:
    explicit Browser(const QString &language)
    {
        using namespace Qt::StringLiterals;
        m_chromium.setStandardErrorFile(QProcess::nullDevice());
        m_chromium.start(
            u"sh"_s, {u"-c"_s, uR"(exec chromium "$@" 3<&0 4>&1 >&2)"_s, u"sh"_s, u"--headless"_s,
                      u"--no-sandbox"_s, u"--disable-gpu"_s, u"--disable-dev-shm-usage"_s,
                      u"--disable-background-networking"_s, u"--no-proxy-server"_s,
                      u"--remote-debugging-pipe"_s,
                      u"--host-resolver-rules=MAP room.test 127.0.0.1, MAP * ~NOTFOUND"_s,
                      "--accept-lang="_L1 + language, "--user-data-dir="_L1 + m_profile.path()});
        const QJsonValue tab =
            call("Target.createTarget", {{u"url"_s, u"about:blank"_s}})[u"targetId"];
        m_session = call("Target.attachToTarget",
                         {{u"targetId"_s, tab}, {u"flatten"_s, true}})[u"sessionId"]
                        .toString();
        call("Emulation.setDeviceMetricsOverride", {{u"width"_s, 320},
                                                    {u"height"_s, 568},
                                                    {u"deviceScaleFactor"_s, 2},
                                                    {u"mobile"_s, true}});
        call("Runtime.enable");
        call("Log.enable");
    }

    Q_DISABLE_COPY_MOVE(Browser)

    ~Browser()
    {
        m_chromium.closeWriteChannel();
        m_chromium.waitForFinished();
    }

    /// Throws if Chromium refuses, or does not answer.
    QJsonValue call(const char *method, const QJsonObject &parameters = {})
    {
        using namespace Qt::StringLiterals;
        QJsonObject request{{u"id"_s, ++m_lastId},
                            {u"method"_s, QLatin1StringView(method)},
                            {u"params"_s, parameters}};
        if (!m_session.isEmpty())
            request.insert(u"sessionId", m_session);
        m_chromium.write(QJsonDocument(request).toJson(QJsonDocument::Compact) + '\0');
        const auto hasMessage = [this] {
            return (m_unread += m_chromium.readAll()).contains('\0');
        };
        while (QTest::qWaitFor(hasMessage, 60'000)) {
            const QByteArray text = m_unread.first(m_unread.indexOf('\0'));
            m_unread.remove(0, text.size() + 1);
            const QJsonDocument message = QJsonDocument::fromJson(text);
            if (message[u"id"] == m_lastId && message[u"error"].isUndefined())
                return message[u"result"];
            if (message[u"id"] == m_lastId)
                throw std::runtime_error(text.toStdString());
            if (message[u"method"] == "Runtime.exceptionThrown"_L1
                || message[u"params"][u"entry"][u"source"] == "security"_L1)
                errors << QString::fromUtf8(text);
        }
        throw std::runtime_error("Chromium does not answer");
    }

    QJsonValue evaluate(const QString &expression)
    {
        return call("Runtime.evaluate",
                    {{QStringLiteral("expression"), expression},
                     {QStringLiteral("returnByValue"), true}})[u"result"][u"value"];
    }

    /// Empty unless the element shows.
    QString text(const char *selector)
    {
        return evaluate(QStringLiteral("(e => e?.checkVisibility() ? e.innerText : "
                                       "'')(document.querySelector('%1'))")
                            .arg(QLatin1StringView(selector)))
            .toString();
    }

    void tap(const char *selector)
    {
        using namespace Qt::StringLiterals;
        const QJsonValue box = evaluate(
            u"(e => (e.scrollIntoView({block: 'center'}), e.getBoundingClientRect().toJSON()))(document.querySelector('%1'))"_s
                .arg(QLatin1StringView(selector)));
        const QJsonObject middle{{u"x"_s, box[u"x"].toDouble() + box[u"width"].toDouble() / 2},
                                 {u"y"_s, box[u"y"].toDouble() + box[u"height"].toDouble() / 2}};
        call("Input.dispatchTouchEvent",
             {{u"type"_s, u"touchStart"_s}, {u"touchPoints"_s, QJsonArray{middle}}});
        call("Input.dispatchTouchEvent",
             {{u"type"_s, u"touchEnd"_s}, {u"touchPoints"_s, QJsonArray()}});
    }

    void press(const QString &key)
    {
        for (const char *type : {"keyDown", "keyUp"})
            call("Input.dispatchKeyEvent",
                 {{QStringLiteral("type"), QLatin1StringView(type)}, {QStringLiteral("key"), key}});
    }

    void setOffline(bool isOffline)
    {
        using namespace Qt::StringLiterals;
        call("Network.enable");
        call("Network.emulateNetworkConditions", {{u"offline"_s, isOffline},
                                                  {u"latency"_s, 0},
                                                  {u"downloadThroughput"_s, -1},
                                                  {u"uploadThroughput"_s, -1}});
    }

    QStringList errors; ///< The page's exceptions, and breaches of its security policy.

private:
    Sandbox m_profile;
    QProcess m_chromium;
    QByteArray m_unread;
    QString m_session;
    int m_lastId = 0;
};

} // namespace jokenpo::test
