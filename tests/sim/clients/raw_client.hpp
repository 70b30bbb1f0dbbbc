#pragma once

#include "tests/sim/clients/request_maker.hpp"

namespace gomoku::sim {

/// Speaks the protocol directly, with several requests under way at once, and resends what is safe to.
class RawClient final : public Client {
public:
    RawClient(Surroundings& around, const std::vector<Person>& people, Person& person)
        : around_(around), people_(people), person_(person) {}

    std::string address() const override { return person_.address; }
    void on_link_down() override;
    void receive(const Message& message) override;
    void act() override;

private:
    void on_refused_hello(proto::ErrorCode code);

    Surroundings& around_;
    const std::vector<Person>& people_;
    Person& person_;
    std::int64_t last_id_ = 0;
    std::vector<proto::Request> unanswered_;
    std::optional<proto::RequestBody> to_resend_;
    std::string greeted_as_;
    bool is_greeted_ = false;
};

}  // namespace gomoku::sim
