#include "proto/codec.hpp"

#include "proto/json_mapping.hpp"

namespace gomoku::proto {
namespace {

using mapping::Json;
using mapping::Mismatch;
using mapping::Reader;
using mapping::UnknownKeys;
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

template <class Variant, class Body>
Variant read_as(Reader reader) {
    Variant variant{std::in_place_type<Body>};
    describe(reader, std::get<Body>(variant));
    return variant;
}

/// Reads the alternative of a variant that has some name on the wire.
template <class Variant>
struct ByName;

template <class... Body>
struct ByName<std::variant<Body...>> {
    using Variant = std::variant<Body...>;

    static std::optional<Variant> read(std::string_view name, Reader reader) {
        static constexpr std::array names{Body::wire.name...};
        static constexpr std::array readers{&read_as<Variant, Body>...};
        for (std::size_t i = 0; i < names.size(); ++i) {
            if (names[i] == name) return readers[i](reader);
        }
        return std::nullopt;
    }
};

ReplyBody read_ok(const Json& object, const RequestBody* request) {
    if (request == nullptr) return reply::Ok{};
    const auto reader_of_reply = []<class Body>(const Body&) {
        return &read_as<ReplyBody, typename Body::Reply>;
    };
    return std::visit(reader_of_reply, *request)(Reader(object));
}

EventInfo info_of(const EventBody& body) {
    return std::visit([]<class Body>(const Body&) { return Body::wire; }, body);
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
    return write_line(name_of(request.body), head, request.body);
}

std::string encode(const Reply& reply) {
    const auto head = [&](Writer& writer) { writer.verbatim("re", reply.re.json); };
    return write_line(std::holds_alternative<reply::Error>(reply.body) ? "error" : "ok", head, reply.body);
}

std::string encode(const Event& event) {
    const auto head = [&](Writer& writer) { writer.optional("room", event.room); };
    return write_line(info_of(event.body).name, head, event.body);
}

std::variant<Request, Reply> decode_request(std::string_view line, int max_depth) {
    RequestId id;
    try {
        const Json object = parse_object(line, max_depth);
        id = read_id(object, "id");
        std::string type;
        Reader(object).required("type", type);
        auto body = ByName<RequestBody>::read(type, Reader(object, UnknownKeys::RefuseWhereStrict));
        if (!body) throw Mismatch(ErrorCode::UnknownType, "unknown request " + mapping::in_quotes(type));
        return Request{std::move(id), std::move(*body)};
    } catch (const Mismatch& mismatch) {
        return Reply{std::move(id), reply::Error{mismatch.code, mismatch.what()}};
    }
}

ServerMessage decode_server_message(std::string_view line, const PendingRequests& pending) {
    try {
        const Json object = parse_object(line, default_json_depth);
        std::string type;
        Reader(object).required("type", type);
        if (type == "ok") {
            RequestId re = read_id(object, "re");
            ReplyBody body = read_ok(object, pending(re));
            return Reply{std::move(re), std::move(body)};
        }
        if (type == "error")
            return Reply{read_id(object, "re"), read_as<ReplyBody, reply::Error>(Reader(object))};
        auto body = ByName<EventBody>::read(type, Reader(object));
        if (!body) return UnknownMessage{};
        Event event{.body = std::move(*body)};
        Reader(object).optional("room", event.room);
        Reader::expect(!event.room.empty() || !info_of(event.body).names_a_room, "room", "given");
        return event;
    } catch (const Mismatch& mismatch) {
        return Garbled{mismatch.what()};
    }
}

}  // namespace gomoku::proto
