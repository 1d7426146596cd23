#include "ui/model/text/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace coin {
namespace {

void installCatalogue(const QString& name, const QString& folder) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(name, folder)) {
        QCoreApplication::installTranslator(translator);
    }
}

/// The first of these locales that the game has a language for.
const Language& languageFor(const QStringList& locales) {
    for (const QString& locale : locales) {
        for (const Language& language : languages) {
            if (locale.section(u'-', 0, 0) == QLatin1String(language.code)) {
                return language;
            }
        }
    }
    return languages.front();
}

} // namespace

QStringList languageCodes() {
    QStringList codes;
    for (const Language& language : languages) {
        codes << language.code;
    }
    return codes;
}

void setLanguage(const QString& code) {
    const Language& language = code.isEmpty() ? systemLanguage() : languageFor({code});
    const QString catalogue = language.catalogue;
    QLocale::setDefault(QLocale(catalogue));
    qDeleteAll(
        QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    installCatalogue("coin-game_" + catalogue, ":/translations");
    if (&language != &languages.front()) {
        installCatalogue("qtbase_" + catalogue, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }
}

const Language& currentLanguage() {
    return languageFor({QLocale().bcp47Name()});
}

const Language& systemLanguage() {
    return languageFor(QLocale::system().uiLanguages());
}

} // namespace coin
