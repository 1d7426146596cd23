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
        QTest::addColumn<int>("version");
        QTest::addColumn<QString>("folder");
        for (const char* name : {"autosave-1.json", "autosave-2.json", "autosave-2-lessons.json",
                                 "autosave-3.json", "autosave-4.json", "made/marks-2.json",
                                 "made/matches-3.json", "made/contests-4.json"}) {
            QTest::addRow("%s to 5", name) << QString(name) << 5 << "upgraded/";
            QTest::addRow("%s to 6", name) << QString(name) << 6 << "upgraded-6/";
        }
        QTest::newRow("autosave-5.json to 6") << "autosave-5.json" << 6 << "upgraded-6/";
    }

    void eachFileBecomesWhatWasRecorded() {
        QFETCH(const QString, name);
        QFETCH(const int, version);
        QFETCH(const QString, folder);
        const QJsonObject recorded = objectIn(folder + QFileInfo(name).fileName());
        QVERIFY(!recorded.isEmpty());
        QCOMPARE(upgradeAutosave(objectIn(name), version), recorded);
    }
};

TEST_AREA(UpgradeTest)
#include "upgrade_test.moc"
