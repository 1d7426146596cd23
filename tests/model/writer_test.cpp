#include "tests/support/area.h"
#include "tests/support/eventually.h"
#include "ui/model/files/writer.h"
#include "ui/model/text/failure.h"

#include <future>
#include <numeric>
#include <thread>

using namespace coin;

namespace {

void ignore(const QString& /*failure*/) {}

/// Keeps the writing thread busy until `open` is set.
/// It has no `std::latch`, which can miss its wake-up when built with MinGW 12.
struct Gate {
    void block(Writer& writer) {
        writer.run(
            [this] {
                reached.set_value();
                open.get_future().wait();
            },
            ignore);
        reached.get_future().wait();
    }
    std::promise<void> reached;
    std::promise<void> open;
};

} // namespace

class WriterTest : public QObject {
    Q_OBJECT

private slots:
    void workIsDoneInOrderBeforeTheWriterEnds() {
        std::vector<int> order;
        std::vector<int> expected(500);
        std::iota(expected.begin(), expected.end(), 0);
        {
            Writer writer;
            for (const int job : expected) {
                writer.run([&order, job] { order.push_back(job); }, ignore);
            }
        }
        QCOMPARE(order, expected);
    }

    void workRunsElsewhereAndIsReportedHere() {
        std::thread::id worker;
        std::thread::id reporter;
        Writer writer;
        writer.run([&] { worker = std::this_thread::get_id(); },
                   [&](const QString&) { reporter = std::this_thread::get_id(); });
        EVENTUALLY(reporter == std::this_thread::get_id());
        QVERIFY(worker != reporter);
    }

    void aFailureIsReportedAndLaterWorkGoesOn() {
        QStringList reports;
        const auto note = [&](const QString& failure) { reports << failure; };
        Writer writer;
        writer.run([] { throw Failure("The disk is full."); }, note);
        writer.run([] {}, note);
        writer.finish();
        QCOMPARE(reports, (QStringList{"The disk is full.", ""}));
    }

    void onlyThisWritersWaitingWorkIsDropped() {
        QStringList done;
        Gate gate;
        {
            Writer writer;
            Writer another;
            gate.block(writer);
            writer.run([&] { done << "old"; }, ignore);
            another.run([&] { done << "another's"; }, ignore);
            writer.dropWaiting();
            writer.run([&] { done << "new"; }, ignore);
            gate.open.set_value();
        }
        done.sort();
        QCOMPARE(done, (QStringList{"another's", "new"}));
    }

    void theLastWorkSurvivesEveryDrop() {
        int written = 0;
        int reported = 0;
        Writer writer;
        for (int job = 1; job <= 2000; ++job) {
            writer.dropWaiting();
            writer.run([&written, job] { written = job; },
                       [&reported, job](const QString&) { reported = job; });
            QCoreApplication::processEvents();
        }
        writer.finish();
        QCOMPARE(written, 2000);
        QCOMPARE(reported, 2000);
    }

    void nothingIsReportedOnceTheWriterIsGone() {
        bool reported = false;
        Writer().run([] {}, [&](const QString&) { reported = true; });
        QCoreApplication::processEvents();
        QVERIFY(!reported);
    }
};

TEST_AREA(WriterTest)
#include "writer_test.moc"
