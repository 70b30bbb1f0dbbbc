#include <type_traits>

#include "client/text/tr.hpp"
#include "client/web/wasm/js.hpp"

namespace gomoku::client {
namespace {

struct BlankValue {
    js::Value operator()(fmt::string_view text) const { return std::string_view(text.data(), text.size()); }
    js::Value operator()(const char* text) const { return text; }
    template <typename Other>
    js::Value operator()(const Other& other) const {
        if constexpr (std::is_arithmetic_v<Other>) return static_cast<double>(other);
        return {};
    }
};

}  // namespace

/// In the page, tr() is answered from the page's catalogue.
std::string translate(const char* one, const char* many, long count, fmt::format_args blanks) {
    const js::Value values = js::Value::empty_list();
    for (int i = 0; blanks.get(i); ++i) values.push(fmt::visit_format_arg(BlankValue{}, blanks.get(i)));
    return js::host("translate", {one, many == nullptr ? js::Value() : many, count, values}).text();
}

}  // namespace gomoku::client
