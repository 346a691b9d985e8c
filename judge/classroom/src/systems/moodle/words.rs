//! The words of a grading worksheet, as Moodle's own language packs have them. A pack may change
//! between versions, and then both are here.

use crate::sheet::folded;

/// The words of one language. Each field is named after the id of Moodle's string. `{}` stands for
/// a length of time or a date.
pub struct Pack {
    pub recordid: &'static str,
    pub hiddenuser: &'static str,
    pub status: &'static str,
    pub submissionteam: &'static str,
    pub duedate: &'static str,
    pub maxgrade: &'static str,
    pub scale: &'static str,
    pub lastmodifiedsubmission: &'static str,
    pub submittedlateshort: &'static str,
    pub userextensiondate: &'static str,
    /// This is the `pluginname` of `assignfeedback_comments`. It is empty where it has not been
    /// checked.
    pub comments: &'static str,
}

/// Chooses one string of a pack.
pub type PackString = fn(&Pack) -> &'static str;

/// Whether some pack has `text` for that string.
pub fn is(string: PackString, text: &str) -> bool {
    let text = plain(text);
    !text.is_empty() && PACKS.iter().any(|pack| plain(string(pack)) == text)
}

/// The column whose header is that string in some pack.
pub fn column(string: PackString, headers: &[String]) -> Option<usize> {
    let words: Vec<String> = PACKS.iter().map(|pack| plain(string(pack))).collect();
    headers
        .iter()
        .position(|header| !header.is_empty() && words.contains(&plain(header)))
}

/// What stands for the `{}` of that string, if `text` is the string of some pack with it filled in.
pub fn filling(string: PackString, text: &str) -> Option<&str> {
    PACKS.iter().find_map(|pack| filling_of(string(pack), text))
}

fn filling_of<'t>(template: &str, text: &'t str) -> Option<&'t str> {
    let (before, after) = template.split_once("{}")?;
    let before = plain(before);
    let after = plain(after);
    let plain_text = plain(text);
    if !plain_text.starts_with(&before) || !plain_text.ends_with(&after) {
        return None;
    }
    // The plain text has another length, so each place in the text itself is tried.
    let places = || (0..=text.len()).filter(|&at| text.is_char_boundary(at));
    let start = places().find(|&at| plain(&text[..at]) == before)?;
    let end = places().rfind(|&at| plain(&text[at..]) == after)?;
    text.get(start..end)
}

/// The text as it is compared. Versions differ in their spaces and apostrophes, and a spreadsheet
/// drops a leading apostrophe.
fn plain(text: &str) -> String {
    folded(text).replace(['’', '\''], "")
}

const GERMAN: Pack = Pack {
    recordid: "ID",
    hiddenuser: "Teilnehmer/in",
    status: "Status",
    submissionteam: "Gruppe",
    duedate: "Fälligkeitsdatum",
    maxgrade: "Bestwertung",
    scale: "Skala",
    lastmodifiedsubmission: "Zuletzt geändert (Abgabe)",
    submittedlateshort: "{} zu spät",
    userextensiondate: "Verlängertes Abgabeende bis: {}",
    comments: "Feedback als Kommentar",
};

pub const PACKS: [Pack; 17] = [
    // English
    Pack {
        recordid: "Identifier",
        hiddenuser: "Participant",
        status: "Status",
        submissionteam: "Group",
        duedate: "Due date",
        maxgrade: "Maximum grade",
        scale: "Scale",
        lastmodifiedsubmission: "Last modified (submission)",
        submittedlateshort: "{} late",
        userextensiondate: "Extension granted until: {}",
        comments: "Feedback comments",
    },
    // Simplified Chinese, from 3.11
    Pack {
        recordid: "标识符",
        hiddenuser: "参与人",
        status: "状态",
        submissionteam: "小组",
        duedate: "到期日期",
        maxgrade: "最高分",
        scale: "量表",
        lastmodifiedsubmission: "上次修改（作业）",
        submittedlateshort: "迟{}",
        userextensiondate: "延期到：{}",
        comments: "反馈意见",
    },
    // Simplified Chinese, in 3.2
    Pack {
        recordid: "识别码",
        hiddenuser: "参与者",
        status: "状态",
        submissionteam: "群组",
        duedate: "截止时间",
        maxgrade: "最高成绩",
        scale: "量表",
        lastmodifiedsubmission: "最后修改（学生）",
        submittedlateshort: "{}之后",
        userextensiondate: "宽限提交日期到：{}",
        comments: "评语反馈",
    },
    // Traditional Chinese
    Pack {
        recordid: "識別碼",
        hiddenuser: "參與者",
        status: "狀態",
        submissionteam: "群組",
        duedate: "規定繳交時間",
        maxgrade: "最高成績",
        scale: "量尺",
        lastmodifiedsubmission: "最後修改的(作業)",
        submittedlateshort: "過期{}",
        userextensiondate: "寬延繳交日期到：{}",
        comments: "",
    },
    GERMAN,
    // German, in older versions
    Pack {
        maxgrade: "Bestbewertung",
        submittedlateshort: "{} später",
        ..GERMAN
    },
    // French
    Pack {
        recordid: "Identifiant",
        hiddenuser: "Participant",
        status: "Statut",
        submissionteam: "Groupe",
        duedate: "Date limite",
        maxgrade: "Note maximale",
        scale: "Barème",
        lastmodifiedsubmission: "Dernière modification (travail remis)",
        submittedlateshort: "En retard de {}",
        userextensiondate: "Prolongation accordée jusqu'au : {}",
        comments: "Feedback par commentaires",
    },
    // Spanish
    Pack {
        recordid: "Identificador",
        hiddenuser: "Participante",
        status: "Estado",
        submissionteam: "Grupo",
        duedate: "Fecha de entrega",
        maxgrade: "Calificación máxima",
        scale: "Escala",
        lastmodifiedsubmission: "Última modificación (entrega)",
        submittedlateshort: "{} después",
        userextensiondate: "Plazo ampliado hasta: {}",
        comments: "Comentarios de retroalimentación",
    },
    // Mexican Spanish
    Pack {
        recordid: "Identificador",
        hiddenuser: "Participante",
        status: "Estatus",
        submissionteam: "Grupo",
        duedate: "Fecha de entrega",
        maxgrade: "Calificación Máxima",
        scale: "Escala",
        lastmodifiedsubmission: "Última modificación (entrega)",
        submittedlateshort: "{} después",
        userextensiondate: "Se otorgó extensión hasta: {}",
        comments: "",
    },
    // Portuguese
    Pack {
        recordid: "Identificador",
        hiddenuser: "Participante",
        status: "Estado",
        submissionteam: "Grupo",
        duedate: "Data limite para submeter trabalhos",
        maxgrade: "Nota máxima",
        scale: "Escala",
        lastmodifiedsubmission: "Última atualização (submissão)",
        submittedlateshort: "'{}' atrasado",
        userextensiondate: "Prazo prolongado até {}",
        comments: "Comentários de feedback",
    },
    // Brazilian Portuguese
    Pack {
        recordid: "Identificador",
        hiddenuser: "Participante",
        status: "Status",
        submissionteam: "Grupo",
        duedate: "Data de entrega",
        maxgrade: "Nota máxima",
        scale: "Escala",
        lastmodifiedsubmission: "Última modificação (envio)",
        submittedlateshort: "{} atrasado",
        userextensiondate: "Prorrogação concedida até: {}",
        comments: "",
    },
    // Italian
    Pack {
        recordid: "Identificativo",
        hiddenuser: "Partecipante",
        status: "Stato",
        submissionteam: "Gruppo",
        duedate: "Termine consegne",
        maxgrade: "Valutazione massima",
        scale: "Scala",
        lastmodifiedsubmission: "Ultima modifica (consegna)",
        submittedlateshort: "{} in ritardo",
        userextensiondate: "Proroga concessa fino a: {}",
        comments: "Commenti",
    },
    // Dutch
    Pack {
        recordid: "Identificatie",
        hiddenuser: "Deelnemer",
        status: "Status",
        submissionteam: "Groep",
        duedate: "Uiterste inleverdatum",
        maxgrade: "Maximaal cijfer",
        scale: "Schaal",
        lastmodifiedsubmission: "Laatst gewijzigd (inzending)",
        submittedlateshort: "{} laat",
        userextensiondate: "Extra tijd gegeven tot: {}",
        comments: "Feedback",
    },
    // Catalan
    Pack {
        recordid: "Identificador",
        hiddenuser: "Participant",
        status: "Estat",
        submissionteam: "Grup",
        duedate: "Data de venciment",
        maxgrade: "Qualificació màxima",
        scale: "Escala",
        lastmodifiedsubmission: "Darrera modificació (tramesa)",
        submittedlateshort: "{} tard",
        userextensiondate: "Pròrroga concedida fins: {}",
        comments: "Comentaris de retroalimentació",
    },
    // Japanese
    Pack {
        recordid: "ID",
        hiddenuser: "参加者",
        status: "ステータス",
        submissionteam: "グループ",
        duedate: "終了日時",
        maxgrade: "最大評点",
        scale: "評価尺度",
        lastmodifiedsubmission: "最終更新日時 (提出)",
        submittedlateshort: "{} 遅く提出",
        userextensiondate: "次の日時まで延長が許可されました: {}",
        comments: "フィードバックコメント",
    },
    // Russian
    Pack {
        recordid: "Идентификатор",
        hiddenuser: "Участник",
        status: "Статус",
        submissionteam: "Группы",
        duedate: "Последний срок сдачи",
        maxgrade: "Максимальная оценка",
        scale: "Шкала",
        lastmodifiedsubmission: "Последнее изменение (ответ)",
        submittedlateshort: "Срок выполнения закончился {} назад",
        userextensiondate: "Продлено до: {}",
        comments: "Отзыв в виде комментария",
    },
    // Korean
    Pack {
        recordid: "식별자",
        hiddenuser: "참가자",
        status: "상태",
        submissionteam: "모둠",
        duedate: "마감 일시",
        maxgrade: "최대 성적",
        scale: "척도",
        lastmodifiedsubmission: "마지막 수정됨(제출)",
        submittedlateshort: "{} 늦음",
        userextensiondate: "{} 까지 연장되었습니다.",
        comments: "피드백 코멘트",
    },
];
