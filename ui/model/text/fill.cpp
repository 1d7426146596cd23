#include "ui/model/text/fill.h"

namespace coin {
namespace {

bool isHanAt(QStringView text, qsizetype index) {
    return index >= 0 && index < text.size() && text[index].script() == QChar::Script_Han;
}

} // namespace

QString spacedFor(QString sentence, std::initializer_list<QStringView> values) {
    for (int number = 0; const QStringView value : values) {
        ++number;
        const bool beginsInHan = isHanAt(value, 0);
        const bool endsInHan = isHanAt(value, value.size() - 1);
        if (!beginsInHan && !endsInHan) {
            continue;
        }
        const QString mark = u'%' + QString::number(number);
        for (qsizetype at = sentence.indexOf(mark); at >= 0; at = sentence.indexOf(mark, at + 1)) {
            const qsizetype after = at + mark.size();
            if (endsInHan && isHanAt(sentence, after + 1) && sentence.at(after) == u' ') {
                sentence.remove(after, 1);
            }
            if (beginsInHan && isHanAt(sentence, at - 2) && sentence.at(at - 1) == u' ') {
                sentence.remove(at - 1, 1);
            }
        }
    }
    return sentence;
}

} // namespace coin
