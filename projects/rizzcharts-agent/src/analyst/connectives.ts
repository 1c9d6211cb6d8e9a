import {phrases, type Phrase} from './scanner';

const grammar = `a an the my our your we us i me you they them its their this these there here
  '?s '(?:d|ll|m|re|ve) im is are was were be been am do does did has have had can could would should may_(?:i|we)
  of for in on at by per from with within during over across among about around into as and or so also
  to(?=_(?:see|know|get|look|view|check|find|understand|show|have|pull|review|compare|me|us)) if whether
  what whats which who how hows how_many(?=.*outlier) where any anything some all each every both
  that_(?:are|were|is|was|have|has|had|did) ones? itself
  の は を が に で と も か な て し た ね よ へ や だ る い お ご って です でした でしょう だった ます ました ません います いました
  ある あり あっ いる いま なっ する され した して でき ないか ないですか について における に関して に関する ついて
  んです んだ けど けれども? として ところ もの こと だと っけ ましょう なる あたり 当たり
  どう どんな どの どれ どこ どのよう どの[くぐ]らい どれ[くぐ]らい どれだけ いくら いかが 何 なに 何か どちら どっち 方 ほう`;

const courtesy = `please pls plz kindly just only now ok okay well really actually maybe perhaps again sorry excuse_me
  great nice perfect cool good(?=[,.!]) alright right(?=[,.!]|_now) hmm+ um+ yes yeah sure oh btw fyi asap
  (?:would|do)_you_mind if_(?:you_(?:can|could|would|don't_mind)|possible) (?:is_it|would_it_be)_possible_to
  when_you_(?:get|have)_a_(?:chance|moment|minute|sec(?:ond)?) (?:be_)?able_to in_advance (?:very|so)_much a_lot
  (?:that|it)(?:'d|_would)_be_(?:great|helpful|nice|good) appreciate(?:d|_it)? (?:one_more|another|quick)_(?:thing|question)
  like love want(?:ed)? wanna need(?:ed)? hop(?:e|ing) trying wonder(?:ing)? curious interested remind go_ahead
  (?:a|an|some)_(?:(?:quick|rough|better)_)?(?:sense|idea|feel) help_(?:me|us) (?:walk|take|run)_(?:me|us)_through
  for_(?:(?:the|my|our|an?|tomorrow's|today's)_)(?:(?:board|team|staff|exec|sales|weekly|monday)_)?(?:meeting|presentation|deck|slides?|boss|manager|board|call)
  ください 下さい くれ くれる もらえ いただけ 頂け いただき 頂き ほしい 欲しい たい お?願い(?:します|いたします)? ちょうだい
  お疲れ(?:様|さま) おつかれさま すみません すいません 恐れ入りますが 恐縮ですが お手数(?:ですが|をおかけしますが) お忙しいところ
  お世話になって(?:おり|い)ます よろしく 宜しく 幸いです 助かります 可能 できれば えっと ええと あの ちなみに とりあえず まず
  ちょっと 少し ざっくり ざっと 簡単 至急 (?:会議|資料|報告|プレゼン)(?:用|のため|で使う)(?:ので)? 思い ませんか`;

const requests = `show(?:s|ing)? display give giving gimme get getting got tell(?:ing)? see view look(?:s|ed|ing)? let lets list find find_out
  check(?:ing)? plot draw chart graph visuali[sz](?:e|ation) report data analy[sz](?:e|is) identify spot flag
  highlight open (?:pull|bring)(?:ing)?(?:_up)? know understand explain describe review provide send fetch run
  create generate build prepare put(?:_together)? take (?:switch|change|turn)(?:_(?:it|that|this))?_(?:to|into)
  make(?=_(?:an?|me|it|that|this)_) use using go went come came drill_(?:down|into) (?:dig|dive|zoom)_in(?:to)? focus
  表示 見せ みせ 見 み 教え おしえ 知り 出し 示し 確認 調べ 分析 作成 作っ 描い 可視化 一覧 詳細 詳しく 様子 探し
  開い 分け 並べ(?:替え)? 説明 集計 報告 変え 変更 切り替え 絞っ 絞り込んで 把握 チェック リスト 化 形式`;

const generalities = `quick(?:ly)? brief(?:ly)? short simple full whole entire complete overall current(?:ly)? latest recent(?:ly)? lately
  exact(?:ly)? roughly approximately generally in_general altogether more(?=_(?:details?|info|about)|.*\\bthan) still how_(?:big|large) year_end any_other annual
  (?<=the_|full_)year (?<=the_)month(?=_of_) how_much so_far details? detailed info(?:rmation)? stats statistics status update
  region area market company chain period calendar terms dollars amount fare[ds]? grouped sorted ordered located based format
  (?:in|at|across)_(?:our|the|my)_stores (?:second|third|2nd|3rd)(?=_(?:best|worst|highest|lowest|largest|biggest))
  descending (?:high|highest|largest|best)_to_(?:low|lowest|smallest|worst) side_by_side
  グラフ チャート データ レポート 別 ごと 毎 各 全 全体 全て すべて 全部 地域 エリア 地区 地方 期間 中 内 分 順 的 感じ だけ のみ
  年間 通年 私 我々 うち 当社 弊社 自社 よく 最近 最新 現在 今 直近 に入って(?:から)? 結果 情報 状態 具合 動き 市 これまで 今まで それぞれ`;

/** Words that change nothing about what is asked. */
export const connectives: readonly Phrase[] = phrases(
  [grammar, courtesy, requests, generalities].join(' '),
  {},
);
