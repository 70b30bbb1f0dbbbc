#include "client/web/wasm/source.hpp"

#include "client/session/games/recorded_result.hpp"
#include "client/web/wasm/values.hpp"
#include "common/records/decoding.hpp"
#include "common/records/occasion.hpp"
#include "common/records/text.hpp"

namespace gomoku::page {
namespace {

using records::Record;
using records::Result;

constexpr records::Encodings browsers_encodings{
    .knows = [](std::string_view name) { return js::host("knowsEncoding", {name}).number() != 0; },
    .convert =
        [](std::string_view name, std::string_view bytes, std::string& out) {
            const js::Value decoded = js::host("decode", {name, js::bytes(bytes)});
            out += decoded["text"].text();
            return decoded["whole"].number() != 0;
        },
    // A browser has no detector, so only a byte-order mark tells.
    .guess = [](std::string_view bytes) -> std::string {
        return bytes.starts_with("\xFF\xFE") ? "UTF-16LE" : bytes.starts_with("\xFE\xFF") ? "UTF-16BE" : "";
    }};

struct HeldFile {
    std::shared_ptr<records::Reading> reading = std::make_shared<records::Reading>();
    std::vector<std::optional<Rules>> stated_rules;  ///< By game, since a request may override them.
};

HeldFile& held_file() {
    static HeldFile held;
    return held;
}

std::optional<Result> result_from(js::Value result) {
    if (!result.exists()) return std::nullopt;
    return client::recorded_result(result["outcome"].text(), parse_colour(result["winner"].text()),
                                   result["reason"].text());
}

records::Occasion occasion_from(js::Value occasion, js::Value settings) {
    records::Occasion found{.event = occasion["event"].text(),
                            .round = occasion["round"].integer(),
                            .date = occasion["date"].text(),
                            .days_per_move = settings["days_per_move"].integer()};
    if (const js::Value clock = settings["clock"]; clock.exists()) {
        found.clock = TimeControl{.base = Millis{clock["base_ms"].integer()},
                                  .increment = Millis{clock["increment_ms"].integer()},
                                  .periods = clock["periods"].integer(),
                                  .period = Millis{clock["period_ms"].integer()}};
    }
    return found;
}

std::optional<Source> played_source(js::Value request) {
    const auto variant = variant_from(request["settings"]);
    const auto moves = moves_from(request["moves"]);
    if (!variant || !moves) return std::nullopt;
    // A record may hold a foul, but each of its moves must be on a free point.
    Board taken = Game(*variant).board();
    for (const Move& move : *moves) {
        if (move && !taken.is_free(*move)) return std::nullopt;
        if (move) taken.place(*move, Colour::Black);
    }
    const auto name = [&](const char* colour) {
        return records::plain_line(request["names"][colour].text());
    };
    Record record = records::make_record(*variant, *moves, {name("black"), name("white")},
                                         result_from(request["result"]));
    if (request["occasion"].exists())
        records::add_occasion(record, occasion_from(request["occasion"], request["settings"]));
    return Source{std::make_shared<std::vector<Record>>(1, record)};
}

std::optional<Source> file_source(js::Value request) {
    const auto reading = reading_of(request["file"]);
    const auto index = static_cast<std::size_t>(request["game"].integer());
    if (index >= reading->games.size()) return std::nullopt;
    Record& record = reading->games[index];
    for (std::size_t i = 0; i < reading->games.size(); ++i)
        reading->games[i].rules = held_file().stated_rules[i];
    if (request["rules"].exists()) {
        const auto rules = parse_rules(request["rules"].text());
        if (!rules || !rule_set(*rules).allows_size(record.size)) return std::nullopt;
        record.rules = rules;
    }
    return Source{{reading, &reading->games}, index};
}

records::NodeId end_or_first_fork(const records::Tree& tree) {
    records::NodeId node = records::root_node;
    while (tree[node].first_child != records::no_node && tree[node].first_child == tree[node].last_child)
        node = tree[node].first_child;
    return node;
}

}  // namespace

std::shared_ptr<records::Reading> reading_of(js::Value file) {
    HeldFile& held = held_file();
    if (!file["content"].exists()) return held.reading;
    held = {};  // Two large files might not fit.
    const auto size = file["size"].exists() ? std::optional(file["size"].integer()) : std::nullopt;
    *held.reading = records::parse(file["content"].text(),
                                   records::decoder(browsers_encodings, file["encoding"].text()), size);
    for (const Record& game : held.reading->games) held.stated_rules.push_back(game.rules);
    return held.reading;
}

std::optional<Source> source_from(js::Value request) {
    std::optional<Source> source = request["file"].exists() ? file_source(request) : played_source(request);
    if (!source) return std::nullopt;
    const records::Tree& tree = source->record().tree;
    source->node = request["node"].exists() ? request["node"].integer() : end_or_first_fork(tree);
    if (source->node < 0 || source->node >= tree.size()) return std::nullopt;
    return source;
}

}  // namespace gomoku::page
