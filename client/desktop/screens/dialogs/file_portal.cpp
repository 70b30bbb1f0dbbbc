#include "client/desktop/screens/dialogs/file_portal.hpp"

#include <gio/gio.h>

#include <memory>
#include <optional>

#include "client/storage/link.hpp"

namespace gomoku::client {
namespace {

constexpr const char* portal_name = "org.freedesktop.portal.Desktop";
constexpr const char* request_interface = "org.freedesktop.portal.Request";

/// Owns one of GLib's values.
template <class Value, auto Release>
using Owned = std::unique_ptr<Value, decltype([](Value* value) { Release(value); })>;

GVariant* filter_of(const FileKind& kind) {
    constexpr guint32 glob = 0;
    GVariantBuilder patterns;
    g_variant_builder_init(&patterns, G_VARIANT_TYPE("a(us)"));
    if (kind.extensions.empty()) g_variant_builder_add(&patterns, "(us)", glob, "*");
    for (const std::string& extension : kind.extensions) {
        std::string pattern = "*" + extension;
        g_variant_builder_add(&patterns, "(us)", glob, pattern.c_str());
        // Files from Windows often have their names in capitals.
        std::ranges::transform(pattern, pattern.begin(), g_ascii_toupper);
        g_variant_builder_add(&patterns, "(us)", glob, pattern.c_str());
    }
    return g_variant_new("(sa(us))", kind.name.c_str(), &patterns);
}

GVariant* options_of(const FileQuestion& question) {
    GVariantBuilder filters;
    g_variant_builder_init(&filters, G_VARIANT_TYPE("a(sa(us))"));
    for (const FileKind& kind : question.kinds) g_variant_builder_add_value(&filters, filter_of(kind));
    GVariantDict options;
    g_variant_dict_init(&options, nullptr);
    g_variant_dict_insert_value(&options, "filters", g_variant_builder_end(&filters));
    g_variant_dict_insert_value(&options, "current_filter", filter_of(question.kinds.front()));
    g_variant_dict_insert(&options, "current_folder", "^ay", question.folder.c_str());
    // A modal one would keep the player from the window's own Cancel and Paste.
    g_variant_dict_insert(&options, "modal", "b", FALSE);
    if (question.is_saving()) g_variant_dict_insert(&options, "current_name", "s", question.new_name.c_str());
    return g_variant_dict_end(&options);
}

/// An answer that makes no sense counts as no portal, so that the player still gets a dialog.
PortalAnswer answer_in(GVariant* response) {
    if (g_variant_is_of_type(response, G_VARIANT_TYPE("(ua{sv})")) == FALSE) return {};
    guint32 code = 0;
    g_variant_get_child(response, 0, "u", &code);
    if (code != 0) return {PortalAnswer::Outcome::Cancelled};
    const Owned<GVariant, g_variant_unref> results(g_variant_get_child_value(response, 1));
    const Owned<GVariant, g_variant_unref> uris(
        g_variant_lookup_value(results.get(), "uris", G_VARIANT_TYPE_STRING_ARRAY));
    if (!uris || g_variant_n_children(uris.get()) == 0) return {};
    const char* uri = nullptr;
    g_variant_get_child(uris.get(), 0, "&s", &uri);
    const auto path = path_in_url(uri);
    if (!path) return {};
    const char* kind = "";
    g_variant_lookup(results.get(), "current_filter", "(&sa(us))", &kind, nullptr);
    return {PortalAnswer::Outcome::Chosen, *path, kind};
}

void on_portal_response(GDBusConnection*, const char*, const char*, const char*, const char*,
                        GVariant* response, void* answer) {
    *static_cast<std::optional<PortalAnswer>*>(answer) = answer_in(response);
}

void on_portal_gone(GDBusConnection*, const char*, void* answer) {
    auto& known = *static_cast<std::optional<PortalAnswer>*>(answer);
    if (!known) known.emplace();
}

/// Each dialog has a connection of its own, so that any response on it is that dialog's.
GDBusConnection* connect_to_session_bus(GCancellable* cancel) {
    const Owned<char, g_free> address(g_dbus_address_get_for_bus_sync(G_BUS_TYPE_SESSION, cancel, nullptr));
    if (!address) return nullptr;
    const auto flags = static_cast<GDBusConnectionFlags>(G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                                         G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION);
    return g_dbus_connection_new_for_address_sync(address.get(), flags, nullptr, cancel, nullptr);
}

/// Returns the handle of the request, or null if no portal took it.
GVariant* open_portal_dialog(GDBusConnection* bus, const FileQuestion& question, const std::string& window_id,
                             GCancellable* cancel) {
    GVariant* arguments =
        g_variant_new("(ss@a{sv})", window_id.c_str(), question.title.c_str(), options_of(question));
    return g_dbus_connection_call_sync(bus, portal_name, "/org/freedesktop/portal/desktop",
                                       "org.freedesktop.portal.FileChooser",
                                       question.is_saving() ? "SaveFile" : "OpenFile", arguments,
                                       G_VARIANT_TYPE("(o)"), G_DBUS_CALL_FLAGS_NONE, -1, cancel, nullptr);
}

}  // namespace

PortalAnswer ask_portal(const FileQuestion& question, const std::string& window_id,
                        const std::stop_token& stop) {
    const Owned<GMainContext, g_main_context_unref> context(g_main_context_new());
    const Owned<GCancellable, g_object_unref> cancel(g_cancellable_new());
    const std::stop_callback on_stop(stop, [&] {
        g_cancellable_cancel(cancel.get());
        g_main_context_wakeup(context.get());
    });
    const Owned<GDBusConnection, g_object_unref> bus(connect_to_session_bus(cancel.get()));
    if (!bus) return {};

    std::optional<PortalAnswer> answer;
    g_main_context_push_thread_default(context.get());
    const guint responses = g_dbus_connection_signal_subscribe(
        bus.get(), portal_name, request_interface, "Response", nullptr, nullptr, G_DBUS_SIGNAL_FLAGS_NONE,
        on_portal_response, &answer, nullptr);
    if (const Owned<GVariant, g_variant_unref> request{
            open_portal_dialog(bus.get(), question, window_id, cancel.get())}) {
        const guint watch = g_bus_watch_name_on_connection(
            bus.get(), portal_name, G_BUS_NAME_WATCHER_FLAGS_NONE, nullptr, on_portal_gone, &answer, nullptr);
        while (!answer && !stop.stop_requested()) g_main_context_iteration(context.get(), TRUE);
        g_bus_unwatch_name(watch);
        if (!answer) {
            const char* handle = nullptr;
            g_variant_get(request.get(), "(&o)", &handle);
            g_dbus_connection_call(bus.get(), portal_name, handle, request_interface, "Close", nullptr,
                                   nullptr, G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, nullptr, nullptr, nullptr);
            g_dbus_connection_flush_sync(bus.get(), nullptr, nullptr);
        }
    }
    g_dbus_connection_signal_unsubscribe(bus.get(), responses);
    g_dbus_connection_close_sync(bus.get(), nullptr, nullptr);
    // What is still queued holds the connection, which would otherwise never be freed.
    while (g_main_context_iteration(context.get(), FALSE) != FALSE) {
    }
    g_main_context_pop_thread_default(context.get());
    return answer.value_or(PortalAnswer{});
}

}  // namespace gomoku::client
