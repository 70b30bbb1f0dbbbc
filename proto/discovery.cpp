#include "proto/discovery.hpp"

#include "proto/json_mapping.hpp"
#include "proto/text.hpp"

namespace gomoku::proto {
namespace {

constexpr std::size_t most_host_name_bytes = 128;
constexpr std::size_t fingerprint_digits = 64;

/// Null unless the datagram is an object of this type.
mapping::Json datagram_of_type(std::string_view datagram, std::string_view type) {
    if (datagram.size() > discovery_bytes) return {};
    mapping::Json json = mapping::Json::parse(datagram, nullptr, false);
    return json.is_object() && json["type"] == type ? json : mapping::Json();
}

}  // namespace

std::string discovery_query() {
    std::string query = R"({"type":"find_hosts"})";
    query.resize(discovery_bytes, ' ');
    return query;
}

bool is_discovery_query(std::string_view datagram) {
    return datagram.size() == discovery_bytes && datagram_of_type(datagram, "find_hosts").is_object();
}

std::string encode(const HostAnswer& answer) {
    std::string datagram;
    mapping::Writer writer(datagram);
    writer.required("type", std::string_view("host"));
    writer.required("name", clean_text(answer.name.substr(0, most_host_name_bytes)));
    writer.required("port", int{answer.port});
    writer.optional("fingerprint", answer.fingerprint);
    writer.close();
    return datagram;
}

std::optional<HostAnswer> decode_host_answer(std::string_view datagram) {
    const mapping::Json json = datagram_of_type(datagram, "host");
    if (!json.is_object()) return std::nullopt;
    HostAnswer answer;
    int port = 0;
    try {
        mapping::Reader reader(json);
        reader.required("name", answer.name);
        reader.required("port", port);
        reader.optional("fingerprint", answer.fingerprint);
    } catch (const mapping::Mismatch&) {
        return std::nullopt;
    }
    if (port < 1 || port > std::numeric_limits<std::uint16_t>::max()) return std::nullopt;
    if (answer.fingerprint &&
        (answer.fingerprint->size() != fingerprint_digits ||
         answer.fingerprint->find_first_not_of("0123456789abcdef") != std::string::npos)) {
        return std::nullopt;
    }
    answer.name = clean_text(answer.name);
    answer.port = static_cast<std::uint16_t>(port);
    return answer;
}

}  // namespace gomoku::proto
