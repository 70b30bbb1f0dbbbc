#include "proto/codec.hpp"

#include <algorithm>

#include "proto/message_fields.hpp"
#include "proto/request_fields.hpp"
#include "proto/text.hpp"

namespace gomoku::proto {
namespace {

using mapping::Json;
using mapping::Mismatch;
using mapping::Reader;
using mapping::Writer;

constexpr std::size_t max_id_bytes = 128;

/// Checked before parsing, because copying or printing a deep tree would overflow the stack.
bool nests_deeper_than(std::string_view line, int max_depth) {
    int depth = 0;
    bool in_string = false;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const char c = line[i];
        if (c == '"') {
            in_string = !in_string;
        } else if (in_string) {
            if (c == '\\') ++i;
        } else if (c == '{' || c == '[') {
            if (++depth > max_depth) return true;
        } else if (c == '}' || c == ']') {
            --depth;
        }
    }
    return false;
}

Json parse_object(std::string_view line, int max_depth) {
    if (nests_deeper_than(line, max_depth)) {
        throw Mismatch(ErrorCode::BadRequest, "JSON may nest " + std::to_string(max_depth) + " deep at most");
    }
    // The parser would take a NUL for the end of the line.
    Json json = line.find('\0') == std::string_view::npos ? Json::parse(line, nullptr, false) : Json();
    if (!json.is_object()) throw Mismatch(ErrorCode::BadRequest, "a line must be one JSON object in UTF-8");
    return json;
}

RequestId read_id(const Json& object, std::string_view name) {
    const auto found = object.find(name);
    if (found == object.end() || found->is_null()) return {};
    if (found->type() == Json::value_t::number_unsigned) return {std::to_string(found->get<std::uint64_t>())};
    Reader::expect(found->is_number() || found->is_string(), name, "a number or a string");
    Reader::expect(!found->is_string() || found->get_ref<const std::string&>().size() <= max_id_bytes, name,
                   "short");
    return {found->dump()};
}

template <class Body>
Body read_body(const Json& object) {
    Body body;
    Reader reader(object);
    describe(reader, body);
    return body;
}

/// Reads the alternative whose place in `types` holds `type`.
template <class Variant, std::size_t Index = 0>
std::optional<Variant> read_by_type(const Json& object, std::span<const std::string_view> types,
                                    std::string_view type) {
    if constexpr (Index == std::variant_size_v<Variant>) {
        return std::nullopt;
    } else {
        if (types[Index] == type) return read_body<std::variant_alternative_t<Index, Variant>>(object);
        return read_by_type<Variant, Index + 1>(object, types, type);
    }
}

std::string quoted(std::string_view text) {
    constexpr std::size_t most = 40;
    return '"' + clean_text(text.substr(0, most)) + '"';
}

void refuse_unknown_keys(const Json& parent, std::string_view name,
                         std::initializer_list<std::string_view> known) {
    const auto object = parent.find(name);
    if (object == parent.end() || !object->is_object()) return;
    for (const auto& item : object->items()) {
        if (std::ranges::count(known, item.key()) == 0) {
            throw Mismatch(ErrorCode::Unsupported, "unknown setting " + proto::quoted(item.key()));
        }
    }
}

/// To ignore a setting would be to play another game than the one asked for.
void refuse_unknown_settings(const Json& request) {
    refuse_unknown_keys(
        request, "settings",
        {"rules", "size", "opening", "colour", "bot", "clock", "setup", "moves", "rated", "listed"});
    if (const auto settings = request.find("settings"); settings != request.end()) {
        refuse_unknown_keys(*settings, "clock", {"base_ms", "increment_ms"});
        refuse_unknown_keys(*settings, "setup", {"black", "white", "to_move"});
    }
}

/// An `ok` does not name its request, so its fields tell what it carries.
ReplyBody read_ok(const Json& object) {
    if (object.contains("protocol")) return read_body<reply::Welcome>(object);
    if (object.contains("room")) return read_body<reply::Joined>(object);
    if (object.contains("rooms")) return read_body<reply::RoomList>(object);
    if (object.contains("ratings")) return read_body<reply::PlayerProfile>(object);
    if (object.contains("player")) return read_body<reply::Account>(object);
    if (object.contains("games")) return read_body<reply::GameList>(object);
    if (object.contains("players")) return read_body<reply::PlayerList>(object);
    if (object.contains("chat")) return read_body<reply::LobbyHistory>(object);
    if (object.contains("challenge")) return read_body<reply::ChallengeSent>(object);
    if (object.contains("password")) return read_body<reply::NewPassword>(object);
    return reply::Ok{};
}

bool names_a_room(const EventBody& body) {
    return !std::holds_alternative<event::NobodyCame>(body) &&
           !std::holds_alternative<event::Challenged>(body) &&
           !std::holds_alternative<event::ChallengeEnded>(body) &&
           !std::holds_alternative<event::LobbyChat>(body) && !std::holds_alternative<event::Dismissed>(body);
}

template <class Head, class Variant>
std::string write_line(std::string_view type, Head write_head, const Variant& body) {
    constexpr std::size_t usual_length = 192;
    std::string line;
    line.reserve(usual_length);
    Writer writer(line);
    writer.required("type", type);
    write_head(writer);
    std::visit([&](const auto& message) { writer.members_of(message); }, body);
    writer.close();
    line += '\n';
    return line;
}

}  // namespace

std::string encode(const Request& request) {
    const auto head = [&](Writer& writer) {
        if (request.id != RequestId{}) writer.verbatim("id", request.id.json);
    };
    return write_line(mapping::request_types[request.body.index()], head, request.body);
}

std::string encode(const Reply& reply) {
    const auto head = [&](Writer& writer) { writer.verbatim("re", reply.re.json); };
    return write_line(std::holds_alternative<reply::Error>(reply.body) ? "error" : "ok", head, reply.body);
}

std::string encode(const Event& event) {
    const auto head = [&](Writer& writer) { writer.optional("room", event.room); };
    return write_line(mapping::event_types[event.body.index()], head, event.body);
}

std::variant<Request, Reply> decode_request(std::string_view line, int max_depth) {
    RequestId id;
    try {
        const Json object = parse_object(line, max_depth);
        id = read_id(object, "id");
        std::string type;
        Reader(object).required("type", type);
        auto body = read_by_type<RequestBody>(object, mapping::request_types, type);
        if (!body) throw Mismatch(ErrorCode::UnknownType, "unknown request " + proto::quoted(type));
        if (std::visit([](const auto& any) { return requires { any.settings; }; }, *body))
            refuse_unknown_settings(object);
        return Request{std::move(id), std::move(*body)};
    } catch (const Mismatch& mismatch) {
        return Reply{std::move(id), reply::Error{mismatch.code, mismatch.what()}};
    }
}

ServerMessage decode_server_message(std::string_view line) {
    try {
        const Json object = parse_object(line, default_json_depth);
        std::string type;
        Reader(object).required("type", type);
        if (type == "ok") return Reply{read_id(object, "re"), read_ok(object)};
        if (type == "error") return Reply{read_id(object, "re"), read_body<reply::Error>(object)};
        auto body = read_by_type<EventBody>(object, mapping::event_types, type);
        if (!body) return UnknownMessage{};
        Event event{.body = std::move(*body)};
        Reader(object).optional("room", event.room);
        Reader::expect(!event.room.empty() || !names_a_room(event.body), "room", "given");
        return event;
    } catch (const Mismatch& mismatch) {
        return Garbled{mismatch.what()};
    }
}

}  // namespace gomoku::proto
