#include "room/room_server.h"

#include "text/language.h"

#include <QRandomGenerator>

using namespace Qt::StringLiterals;

namespace jokenpo {

namespace {

constexpr qsizetype tokenBytes = 16;

bool isToken(const QByteArray &text)
{
    return text.size() == 2 * tokenBytes && QByteArray::fromHex(text).toHex() == text;
}

QByteArray randomToken()
{
    std::array<quint32, tokenBytes / sizeof(quint32)> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return QByteArray(reinterpret_cast<const char *>(words.data()), tokenBytes).toHex();
}

/// Browsers list their languages with the best first.
Language languageOf(const HttpRequest &request)
{
    QStringList tags;
    for (const QString &entry : QString::fromLatin1(request.languages).split(u','))
        tags << entry.section(u';', 0, 0).trimmed();
    return preferredLanguage(tags);
}

HttpResponse withPolicy(HttpResponse response)
{
    response.headers.append(
        {{"Content-Security-Policy",
          "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
          "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
         {"X-Content-Type-Options", "nosniff"},
         {"Referrer-Policy", "same-origin"},
         {"Cache-Control", response.type == "image/png" ? "max-age=3600" : "no-store"}});
    return response;
}

} // namespace

RoomServer::RoomServer(Room &room, const PhoneFiles &art, QObject *parent)
    : QObject(parent)
    , m_room(room)
    , m_files(PhonePage::files())
{
    m_files.insert(art);
}

Result<> RoomServer::listen(const Endpoint &wanted)
{
    m_http.reset();
    const Result<> listening = attempt([&] {
        const auto handler = [this](const HttpRequest &request,
                                    const HttpServer::Respond &respond) {
            handle(request,
                   [respond](const HttpResponse &response) { respond(withPolicy(response)); });
        };
        for (const quint16 port : {wanted.port, m_room.state().port}) {
            if (!m_http && port != 0)
                m_http = HttpServer::listen(wanted.address, port, handler);
        }
        if (!m_http)
            m_http = HttpServer::listen(wanted.address, 0, handler);
        if (!m_http) {
            throw Error{tr("The room cannot open on %1. This computer does not have that address, "
                           "or may not listen on it.")
                            .arg(wanted.address.toString())};
        }
        m_endpoint = {wanted.address, m_http->port()};
        m_room.setPort(m_endpoint.port);
    });
    emit changed();
    return listening;
}

void RoomServer::stop()
{
    m_isClosing = false;
    m_http.reset();
    emit changed();
}

QString RoomServer::url() const
{
    if (!m_http)
        return {};
    return u"http://%1:%2/%3"_s.arg(m_endpoint.address.toString(), QString::number(m_endpoint.port),
                                    QLatin1StringView(m_room.state().code));
}

void RoomServer::handle(const HttpRequest &request, const HttpServer::Respond &respond)
{
    const bool isFromOtherSite =
        !request.origin.isEmpty() && request.origin != "http://" + request.host;
    const QByteArrayList path = request.path.split('/');
    const QByteArray name = path.mid(2).join('/');
    if (isFromOtherSite || !isHostOf(request.host, m_endpoint))
        respond({403});
    else if (path.value(1) != m_room.state().code)
        refuseWrongCode(respond);
    else if (m_isClosing)
        respond({404});
    else if (request.method == "GET" || request.method == "HEAD")
        respond(name.isEmpty() ? pageFor(request) : m_files.value(name, {404}));
    else if (request.method == "POST")
        perform(name, request, respond);
    else
        respond({405});
}

void RoomServer::perform(const QByteArray &action, const HttpRequest &request,
                         const HttpServer::Respond &respond)
{
    const QByteArray token = isToken(request.token) ? request.token : QByteArray();
    const HttpResponse answer = m_api.perform(action, token, request.body, languageOf(request));
    if (answer.status != 200 && answer.status != 409) {
        respond(answer);
        return;
    }
    // No phone sees a state that a crash could take back.
    m_room.saver().whenSaved(
        [answer, respond](bool isSaved) { respond(isSaved ? answer : HttpResponse{503}); });
}

void RoomServer::refuseWrongCode(const HttpServer::Respond &respond)
{
    if (m_wrongCodes == maxWrongCodes) {
        respond({429});
        return;
    }
    ++m_wrongCodes;
    QTimer::singleShot(wrongCodeDelay, this, [this, respond] {
        --m_wrongCodes;
        respond({404});
    });
}

/// The token comes with the page, and before the seat, so that a join that is sent twice counts
/// once.
HttpResponse RoomServer::pageFor(const HttpRequest &request) const
{
    const QByteArray &code = m_room.state().code;
    const ScopedLanguage scope(languageOf(request));
    HttpResponse page = PhonePage::html(code);
    if (!isToken(request.token)) {
        page.headers.append({"Set-Cookie", "token=" + randomToken() + "; Path=/" + code
                                               + "; Max-Age=86400; HttpOnly; SameSite=Lax"});
    }
    return page;
}

} // namespace jokenpo
