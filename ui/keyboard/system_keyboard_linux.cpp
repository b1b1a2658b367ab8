#include "ui/keyboard/system_keyboard.h"

#include <QFile>
#include <QGuiApplication>
#include <QKeyEvent>

#include <wayland-client.h>
#include <xkbcommon/xkbcommon-x11.h>

// That header has a member of this name, which C++ reserves.
#define explicit explicit_ // NOLINT(clang-diagnostic-keyword-macro)
#include <xcb/xkb.h>
#undef explicit

#include <memory>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

/// An XKB key code is the kernel's plus this, and in the main block the kernel's are the PC's.
constexpr int xkbCodeOffset = 8;

template <typename Type, void (*Release)(Type *)>
using Owned = std::unique_ptr<Type, std::integral_constant<void (*)(Type *), Release>>;
using XkbContext = Owned<xkb_context, xkb_context_unref>;
using XkbKeymap = Owned<xkb_keymap, xkb_keymap_unref>;

bool isOnWayland()
{
    return QGuiApplication::platformName().startsWith("wayland"_L1);
}

bool isOnX11()
{
    return QGuiApplication::platformName() == "xcb"_L1;
}

KeyCharacters charactersOf(xkb_keymap *keymap, xkb_layout_index_t layout)
{
    KeyCharacters characters;
    for (xkb_keycode_t code = 0; code < characters.size(); ++code) {
        const xkb_keysym_t *symbols = nullptr;
        if (xkb_keymap_key_get_syms_by_level(keymap, code + xkbCodeOffset, layout, 0, &symbols) > 0)
            characters[code] = QChar(static_cast<char16_t>(xkb_keysym_to_utf32(*symbols)));
    }
    return characters;
}

std::vector<KeyCharacters> readX11Layout(xkb_context *context, xcb_connection_t *connection)
{
    const int device = xkb_x11_get_core_keyboard_device_id(connection);
    const XkbKeymap keymap(device < 0
                               ? nullptr
                               : xkb_x11_keymap_new_from_device(context, connection, device,
                                                                XKB_KEYMAP_COMPILE_NO_FLAGS));
    const Owned<xkb_state, xkb_state_unref> state(
        keymap ? xkb_x11_state_new_from_device(keymap.get(), connection, device) : nullptr);
    if (!state)
        return {};
    return {charactersOf(keymap.get(),
                         xkb_state_serialize_layout(state.get(), XKB_STATE_LAYOUT_EFFECTIVE))};
}

/// Asks the compositor for its keymap. Qt 6.4 has no public way to its own connection, so this
/// makes another. That one has no window, so it gets no keys and never learns the active layout.
class WaylandKeymapReader
{
public:
    QByteArray read()
    {
        if (!m_display)
            return {};
        static constexpr wl_registry_listener listener{
            .global = onGlobal, .global_remove = [](void *, wl_registry *, uint32_t) {}};
        m_registry.reset(wl_display_get_registry(m_display.get()));
        wl_registry_add_listener(m_registry.get(), &listener, this);
        // One round trip each brings the seat, its keyboard and the keymap.
        for (int trip = 0; trip < 3; ++trip)
            wl_display_roundtrip(m_display.get());
        return m_keymap;
    }

private:
    static void onGlobal(void *data, wl_registry *registry, uint32_t name, const char *kind,
                         uint32_t /*version*/)
    {
        auto &self = *static_cast<WaylandKeymapReader *>(data);
        if (self.m_seat || qstrcmp(kind, wl_seat_interface.name) != 0)
            return;
        static constexpr wl_seat_listener listener{.capabilities = onCapabilities};
        self.m_seat.reset(
            static_cast<wl_seat *>(wl_registry_bind(registry, name, &wl_seat_interface, 1)));
        wl_seat_add_listener(self.m_seat.get(), &listener, data);
    }

    static void onCapabilities(void *data, wl_seat *seat, uint32_t capabilities)
    {
        auto &self = *static_cast<WaylandKeymapReader *>(data);
        if (self.m_keyboard || (capabilities & WL_SEAT_CAPABILITY_KEYBOARD) == 0)
            return;
        static constexpr wl_keyboard_listener listener{.keymap = onKeymap,
                                                       .modifiers = [](void *, wl_keyboard *,
                                                                       uint32_t, uint32_t, uint32_t,
                                                                       uint32_t, uint32_t) {}};
        self.m_keyboard.reset(wl_seat_get_keyboard(seat));
        wl_keyboard_add_listener(self.m_keyboard.get(), &listener, data);
    }

    static void onKeymap(void *data, wl_keyboard * /*keyboard*/, uint32_t /*format*/,
                         int descriptor, uint32_t size)
    {
        QFile file;
        if (!file.open(descriptor, QIODevice::ReadOnly, QFile::AutoCloseHandle))
            return;
        if (const uchar *text = file.map(0, size, QFile::MapPrivateOption))
            static_cast<WaylandKeymapReader *>(data)->m_keymap =
                QByteArrayView(text, size).toByteArray();
    }

    Owned<wl_display, wl_display_disconnect> m_display{wl_display_connect(nullptr)};
    Owned<wl_registry, wl_registry_destroy> m_registry;
    Owned<wl_seat, wl_seat_destroy> m_seat;
    Owned<wl_keyboard, wl_keyboard_destroy> m_keyboard;
    QByteArray m_keymap;
};

std::vector<KeyCharacters> readWaylandLayouts(xkb_context *context)
{
    const QByteArray text = WaylandKeymapReader().read();
    if (text.isEmpty())
        return {};
    const XkbKeymap keymap(xkb_keymap_new_from_string(
        context, text.constData(), XKB_KEYMAP_FORMAT_TEXT_V1, XKB_KEYMAP_COMPILE_NO_FLAGS));
    std::vector<KeyCharacters> layouts;
    for (xkb_layout_index_t layout = 0; keymap && layout < xkb_keymap_num_layouts(keymap.get());
         ++layout)
        layouts.push_back(charactersOf(keymap.get(), layout));
    return layouts;
}

} // namespace

int pcScanCode(const QKeyEvent &event)
{
    const bool hasXkbCodes = isOnWayland() || isOnX11();
    return hasXkbCodes ? std::max(0, static_cast<int>(event.nativeScanCode()) - xkbCodeOffset) : 0;
}

bool suppressReleasesOfHeldKeys()
{
    const auto *x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    if (!x11 || !isOnX11())
        return false;
    constexpr auto flag = XCB_XKB_PER_CLIENT_FLAG_DETECTABLE_AUTO_REPEAT;
    const Owned<void, std::free> reply(xcb_xkb_per_client_flags_reply(
        x11->connection(),
        xcb_xkb_per_client_flags(x11->connection(), XCB_XKB_ID_USE_CORE_KBD, flag, flag, 0, 0, 0),
        nullptr));
    return reply != nullptr;
}

std::vector<KeyCharacters> readKeyboardLayouts()
{
    const XkbContext context(xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES));
    if (isOnWayland())
        return readWaylandLayouts(context.get());
    const auto *x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    if (x11 && isOnX11())
        return readX11Layout(context.get(), x11->connection());
    return {};
}

} // namespace jokenpo
