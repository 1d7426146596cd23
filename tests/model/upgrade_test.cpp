#include "tests/support/area.h"
#include "tests/support/scratch.h"
#include "ui/model/upgrades/upgrade.h"

#include <QJsonDocument>

using namespace coin;

namespace {

QJsonObject objectIn(const QString& name) {
    return QJsonDocument::fromJson(fixture(name)).object();
}

} // namespace

/// What an old autosave becomes must never change, whatever becomes of the game's rules.
class UpgradeTest : public QObject {
    Q_OBJECT

private slots:
    void eachFileBecomesWhatWasRecorded_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"autosave-1.json", "autosave-2.json", "autosave-2-lessons.json",
                                 "autosave-3.json", "autosave-4.json", "made/marks-2.json",
                                 "made/matches-3.json", "made/contests-4.json"}) {
            QTest::newRow(name) << QString(name);
        }
    }

    void eachFileBecomesWhatWasRecorded() {
        QFETCH(const QString, name);
        const QJsonObject recorded = objectIn("upgraded/" + QFileInfo(name).fileName());
        QVERIFY(!recorded.isEmpty());
        QCOMPARE(upgradeAutosave(objectIn(name), 5), recorded);
    }
};

TEST_AREA(UpgradeTest)
#include "upgrade_test.moc"
