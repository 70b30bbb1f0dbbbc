#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "server/store/postgres/dialect.hpp"
#include "server/store/postgres/schema.hpp"
#include "server/store/sqlite/connection.hpp"
#include "server/store/sqlite/sqlite_store.hpp"
#include "server/store/sqlite/statements.hpp"
#include "tests/support/database_relay.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/scratch_schema.hpp"

namespace gomoku::server {
namespace {

using namespace std::chrono_literals;
using Cut = testing::DatabaseRelay::Cut;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::ThrowsMessage;

class OnPostgres : public ::testing::Test {
protected:
    static Batch player(const std::string& id) { return {write::NewPlayer{{{id, id}}}}; }
    bool holds(const std::string& id) const {
        return !schema.run("SELECT id FROM players WHERE id = '" + id + "'").empty();
    }
    void end_referees_session() const {
        PostgresConnection sql(schema.url());
        end_backend(sql, referee_lock_holder(sql).value().backend);
    }

    testing::ScratchSchema schema;
    testing::DatabaseRelay relay{testing::ScratchSchema::port()};
    std::unique_ptr<PostgresStore> store = schema.open_store(relay.port());
    Standby standby{schema.url()};
    Instant now{1h};
};

TEST_F(OnPostgres, ACommitWhoseAnswerIsLostIsFoundToBeStoredOnce) {
    relay.plan(Cut::InTheAnswer);
    store->commit(player("ana"));
    EXPECT_FALSE(relay.has_plan());
    EXPECT_TRUE(holds("ana"));
    // The count is right afterwards, or this would seem stored too.
    relay.plan(Cut::BeforeCommit);
    EXPECT_THROW(store->commit(player("wei")), StoreFailure);
}

TEST_F(OnPostgres, ACommitThatNeverArrivedIsRefusedAndTheNextWorks) {
    for (const Cut cut : {Cut::InTheRequest, Cut::BeforeCommit, Cut::HoldingCommit}) {
        const std::string id = "player" + std::to_string(static_cast<int>(cut));
        relay.plan(cut);
        EXPECT_THROW(store->commit(player(id)), StoreFailure);
        EXPECT_FALSE(holds(id));
        store->commit(player(id));
        EXPECT_TRUE(holds(id));
    }
    EXPECT_FALSE(store->is_replaced());
}

TEST_F(OnPostgres, AnOutcomeThatCannotBeFoundOutIsNeverGuessed) {
    relay.plan(Cut::InTheAnswer, [&] { store->stop_waiting(); });
    EXPECT_THROW(store->commit(player("ana")), CommitInDoubt);
    EXPECT_THROW(store->commit(player("wei")), CommitInDoubt);
}

TEST_F(OnPostgres, ASessionThatEndedBetweenCommitsIsReplacedUnnoticed) {
    end_referees_session();
    try {
        store->commit(player("ana"));
    } catch (const StoreFailure&) {
        // The relay had yet to pass the end on.
        store->commit(player("ana"));
    }
    EXPECT_TRUE(holds("ana"));
}

TEST_F(OnPostgres, AStandbyWaitsForAsLongAsTheRefereeCommits) {
    for (int beat = 0; beat < 5; ++beat, now += longest_silence - 1ms) {
        EXPECT_EQ(standby.try_to_take_over(now), nullptr);
        EXPECT_EQ(standby.try_to_take_over(now + longest_silence - 1ms), nullptr);
        store->commit({});
    }
    EXPECT_TRUE(store->has_standby());
}

TEST_F(OnPostgres, ASilentRefereeIsReplacedAndCanCommitNothingWhenItWakes) {
    store->commit(player("ana"));
    EXPECT_EQ(standby.try_to_take_over(now), nullptr);
    const auto next = standby.try_to_take_over(now + longest_silence);
    ASSERT_NE(next, nullptr);
    EXPECT_TRUE(next->archive().player_with_id("ana"));
    EXPECT_THROW(store->commit(player("wei")), std::runtime_error);
    EXPECT_THROW(store->commit(player("wei")), CommitInDoubt);
    EXPECT_TRUE(store->is_replaced());
    EXPECT_FALSE(holds("wei"));
    next->commit(player("olu"));
    EXPECT_FALSE(next->has_standby());
}

TEST_F(OnPostgres, ARefereeThatWakesAfterItsSuccessorHasGoneCommitsNothingEither) {
    end_referees_session();
    schema.open_store()->commit(player("ana"));
    EXPECT_THROW(store->commit(player("wei")), CommitInDoubt);
    EXPECT_FALSE(holds("wei"));
}

TEST_F(OnPostgres, ADatabaseThatHasGoneBackIsNotServedFromMemory) {
    store->commit(player("ana"));
    schema.run("UPDATE referee SET commits = commits - 1");
    EXPECT_THAT([&] { store->commit(player("wei")); }, ThrowsMessage<CommitInDoubt>(HasSubstr("gone back")));
    EXPECT_FALSE(holds("wei"));
}

TEST_F(OnPostgres, AnyBytesReadBackTheSame) {
    for (const std::string& name : {std::string("a\0b", 3),
                                    std::string("\x01"
                                                "00"),
                                    std::string("\xff\xc3("), std::string("'; --\\ 天元 $1 ?")}) {
        store->commit({write::NewPlayer{{{name, name}}}});
        EXPECT_EQ(store->archive().player_with_id(name).value().info.name, name);
    }
}

TEST_F(OnPostgres, AFailureNamesNoValue) {
    store->commit(player("secret"));
    EXPECT_THAT([&] { store->commit(player("secret")); },
                ThrowsMessage<StoreFailure>(Not(HasSubstr("secret"))));
}

TEST_F(OnPostgres, ANewerDatabaseIsRefusedAndItsRefereeLeftAlone) {
    schema.run("UPDATE referee SET version = version + 1");
    EXPECT_THAT([&] { standby.try_to_take_over(now); }, ThrowsMessage<UnusableDatabase>(HasSubstr("newer")));
    store->commit(player("ana"));
}

TEST_F(OnPostgres, ItHasEveryColumnAndIndexThatSqliteHas) {
    const testing::ScratchFolder folder;
    open_sqlite_store(folder / "gomoku.db");
    Statements sqlite(connect_to_read(folder / "gomoku.db"));
    EXPECT_THAT(
        schema.run("SELECT table_name || '.' || column_name FROM information_schema.columns "
                   "WHERE table_schema = current_schema() AND table_name NOT IN ('referee', 'server_keys') "
                   "UNION ALL SELECT indexname FROM pg_indexes WHERE schemaname = current_schema() "
                   "AND indexname NOT IN (SELECT conname FROM pg_constraint)"),
        ::testing::UnorderedElementsAreArray(
            sqlite.all(&Row::text,
                       "SELECT s.name || '.' || c.name FROM sqlite_schema s, pragma_table_info(s.name) c "
                       "UNION ALL SELECT name FROM sqlite_schema WHERE type = 'index' AND sql IS NOT NULL")));
}

TEST(PostgresDialect, ParametersHintsAndReplacementsAreTranslated) {
    EXPECT_EQ(in_postgres_dialect("SELECT ?2, ?, ?1 FROM a INDEXED BY i CROSS JOIN b ON instr(x, ?) > 0"),
              "SELECT $2, $3, $1 FROM a JOIN b ON strpos(x, $4) > 0");
    EXPECT_EQ(in_postgres_dialect("REPLACE INTO t (a, b) VALUES (?, ?)"),
              "INSERT INTO t (a, b) VALUES ($1, $2) ON CONFLICT ON CONSTRAINT t_pkey "
              "DO UPDATE SET (a, b) = (excluded.a, excluded.b)");
}

TEST(DatabaseUrls, NoPartOfAPasswordIsShownHoweverItIsWritten) {
    EXPECT_EQ(DatabaseUrl("postgresql://ana:se%40cret@db:5433/club?sslmode=require").place(),
              "postgresql://db:5433/club");
    EXPECT_EQ(DatabaseUrl("postgres://db/club?password=secret").place(), "postgresql://db/club");
    for (const char* url :
         {"postgresql://ana:se@cret@db/club", "postgresql://ana:1/cret@db/club",
          "postgresql://ana:se?cret@db/club", "postgresql://ana:se%cret@db/club",
          "postgresql://ana:secret/club", "ana:secret@db", "postgresql://db?password=se&cret"}) {
        EXPECT_THAT([&] { const DatabaseUrl refused(url); },
                    ThrowsMessage<std::runtime_error>(Not(HasSubstr("cret"))))
            << url;
    }
}

}  // namespace
}  // namespace gomoku::server
