#include "server/thinking/nats_link.hpp"

#include <nats/nats.h>
#include <spdlog/spdlog.h>

#include <boost/url/parse.hpp>
#include <fstream>
#include <future>

namespace gomoku::server::thinking {
namespace {

constexpr Millis tick{50};
constexpr Millis between_tries{500};
constexpr int most_unsent = 20'000;

void require_of_nats(natsStatus status) {
    if (status == NATS_OK) return;
    // The library puts the place in its source first.
    const char* last = nats_GetLastError(nullptr);
    const std::string_view why = last != nullptr ? last : natsStatus_GetText(status);
    const std::size_t place_end = why.starts_with('(') ? why.find("): ") : std::string_view::npos;
    throw std::runtime_error(
        std::string(place_end == std::string_view::npos ? why : why.substr(place_end + 3)));
}

boost::urls::url_view vetted_url(const std::string& text) {
    const auto url = boost::urls::parse_absolute_uri(text);
    if (url && (url->scheme() == "nats" || url->scheme() == "tls") && !url->encoded_host().empty() &&
        url->encoded_path().size() <= 1 && !url->has_query() && (!url->has_port() || url->port_number() != 0))
        return *url;
    throw std::runtime_error(
        "NATS must be a URL such as nats://user:password@host:4222, or tls:// to insist on TLS; in a "
        "password, "
        "write @ as %40, / as %2F, ? as %3F, # as %23 and % as %25");
}

}  // namespace

class NatsLink::Options {
public:
    explicit Options(const NatsSettings& settings) {
        const boost::urls::url_view url = vetted_url(settings.url);
        if (settings.certificate.empty() != settings.key.empty())
            throw std::runtime_error("NATS needs both a certificate and its key, or neither");
        place = "nats://" + std::string(url.encoded_host_and_port());
        natsOptions* made = nullptr;
        require_of_nats(natsOptions_Create(&made));
        options_.reset(made);
        require_of_nats(natsOptions_SetURL(made, place.c_str()));
        require_of_nats(natsOptions_SetName(made, "gomoku"));
        // The library's own reconnecting would hide why it fails, and send jobs that have gone stale.
        require_of_nats(natsOptions_SetAllowReconnect(made, false));
        require_of_nats(natsOptions_SetTimeout(made, 1000));
        require_of_nats(natsOptions_SetWriteDeadline(made, 1000));
        require_of_nats(natsOptions_SetPingInterval(made, 2000));
        require_of_nats(natsOptions_SetSendAsap(made, true));
        require_of_nats(natsOptions_SetErrorHandler(made, log_error, nullptr));
        if (url.has_password()) {
            require_of_nats(natsOptions_SetUserInfo(made, url.user().c_str(), url.password().c_str()));
        } else if (url.has_userinfo()) {
            require_of_nats(natsOptions_SetToken(made, url.user().c_str()));
        }
        require_of_nats(natsOptions_SetExpectedHostname(made, url.host_address().c_str()));
        if (url.scheme() == "tls" || !settings.authorities.empty() || !settings.certificate.empty())
            require_of_nats(natsOptions_SetSecure(made, true));
        load_files(settings);
    }

    natsOptions* get() const { return options_.get(); }

    std::string place;

private:
    static void log_error(natsConnection* /*link*/, natsSubscription* /*on*/, natsStatus status,
                          void* /*data*/) {
        spdlog::error("NATS reports: {}", natsStatus_GetText(status));
    }

    void load_files(const NatsSettings& files) const {
        for (const auto& file : {files.authorities, files.certificate, files.key, files.credentials}) {
            if (!file.empty() && !std::ifstream(file))
                throw std::runtime_error("cannot read " + file.string());
        }
        if (!files.authorities.empty())
            require_of_nats(natsOptions_LoadCATrustedCertificates(get(), files.authorities.c_str()));
        if (!files.certificate.empty())
            require_of_nats(
                natsOptions_LoadCertificatesChain(get(), files.certificate.c_str(), files.key.c_str()));
        if (!files.credentials.empty())
            require_of_nats(
                natsOptions_SetUserCredentialsFromFiles(get(), files.credentials.c_str(), nullptr));
    }

    std::unique_ptr<natsOptions, decltype(&natsOptions_Destroy)> options_{nullptr, natsOptions_Destroy};
};

/// One connection. Failures are std::runtime_errors.
class NatsLink::Session {
public:
    Session(const Options& options, const Subjects& subjects) {
        natsConnection* made = nullptr;
        require_of_nats(natsConnection_Connect(&made, options.get()));
        connection_.reset(made);
        urgent_ = subscribe(subjects.urgent, subjects.urgent_group);
        other_ = subscribe(subjects.other, "");
    }

    void pass_on_for_a_tick(const Listener& listener) {
        using Steady = std::chrono::steady_clock;
        const Steady::time_point until = Steady::now() + tick;
        for (Millis left = tick; left > Millis{0}; left = std::chrono::ceil<Millis>(until - Steady::now()))
            pass_on_one(urgent_, left, listener);
        for (int count = 0; count < most_unsent && pass_on_one(other_, {}, listener);) ++count;
    }

    void send(const Message& message) {
        const int size = static_cast<int>(message.body.size());
        if (message.reply_to.empty()) {
            natsConnection_Publish(connection_.get(), message.subject.c_str(), message.body.data(), size);
        } else {
            natsConnection_PublishRequest(connection_.get(), message.subject.c_str(),
                                          message.reply_to.c_str(), message.body.data(), size);
        }
    }

    void unsubscribe() { natsSubscription_Unsubscribe(urgent_.get()); }

private:
    using Subscription = std::unique_ptr<natsSubscription, decltype(&natsSubscription_Destroy)>;

    Subscription subscribe(const std::string& subject, const std::string& group) {
        natsSubscription* made = nullptr;
        require_of_nats(group.empty()
                            ? natsConnection_SubscribeSync(&made, connection_.get(), subject.c_str())
                            : natsConnection_QueueSubscribeSync(&made, connection_.get(), subject.c_str(),
                                                                group.c_str()));
        return {made, natsSubscription_Destroy};
    }

    static bool pass_on_one(const Subscription& subscription, Millis wait, const Listener& listener) {
        natsMsg* next = nullptr;
        const natsStatus status = natsSubscription_NextMsg(&next, subscription.get(), wait.count());
        if (status == NATS_TIMEOUT || status == NATS_SLOW_CONSUMER || status == NATS_NO_RESPONDERS)
            return false;
        require_of_nats(status);
        const std::unique_ptr<natsMsg, decltype(&natsMsg_Destroy)> message(next, natsMsg_Destroy);
        const char* reply_to = natsMsg_GetReply(next);
        const char* body = natsMsg_GetData(next);
        listener({natsMsg_GetSubject(next), std::string(body, body + natsMsg_GetDataLength(next)),
                  reply_to == nullptr ? "" : reply_to});
        return true;
    }

    std::unique_ptr<natsConnection, decltype(&natsConnection_Destroy)> connection_{nullptr,
                                                                                   natsConnection_Destroy};
    Subscription urgent_{nullptr, natsSubscription_Destroy};
    Subscription other_{nullptr, natsSubscription_Destroy};
};

NatsLink::NatsLink(const NatsSettings& settings) : options_(std::make_unique<Options>(settings)) {}

NatsLink::~NatsLink() = default;

void NatsLink::listen(Subjects subjects, Listener listener) {
    thread_ = std::jthread([this, wanted = std::move(subjects), told = std::move(listener)](
                               const std::stop_token& stop) { keep_connected(wanted, told, stop); });
}

void NatsLink::keep_connected(const Subjects& subjects, const Listener& listener,
                              const std::stop_token& stop) {
    for (std::string last_failure; !stop.stop_requested();) {
        try {
            const auto connected = std::make_shared<Session>(*options_, subjects);
            spdlog::info("connected to {}", options_->place);
            last_failure.clear();
            {
                const std::lock_guard lock(mutex_);
                session_ = connected;
            }
            while (!stop.stop_requested()) connected->pass_on_for_a_tick(listener);
        } catch (const std::runtime_error& failure) {
            if (std::exchange(last_failure, failure.what()) != failure.what())
                spdlog::error("no link to {}: {}; trying again", options_->place, failure.what());
            for (Millis waited{}; waited < between_tries && !stop.stop_requested(); waited += tick)
                std::this_thread::sleep_for(tick);
        }
    }
}

std::shared_ptr<NatsLink::Session> NatsLink::session() {
    const std::lock_guard lock(mutex_);
    return session_;
}

void NatsLink::publish(Message message) {
    if (unsent_ >= most_unsent) return;
    ++unsent_;
    // Sending may wait for the socket.
    sender_.submit([this, sent = std::move(message)] {
        if (const auto connected = session()) connected->send(sent);
        --unsent_;
    });
}

void NatsLink::stop_listening() {
    thread_ = {};
    if (const auto connected = session()) connected->unsubscribe();
}

void NatsLink::flush() {
    const auto sent = std::make_shared<std::promise<void>>();
    sender_.submit([sent] { sent->set_value(); });
    sent->get_future().wait_for(std::chrono::seconds(1));
}

}  // namespace gomoku::server::thinking
