#include <string>
#include <map>
#include <set>
#include <vector>
#include <iostream>
using namespace std;

typedef vector<vector<int> > Table;
typedef pair<int,int> Coord;

Coord whereIs(const Table &tb,int gem);
int guessCost(const Table &tb,const Table &aim);
Table build(const string &digits);

int main(){
  string line;
  getline(cin,line);
  Table from=build(line);
  Table aim=build("135702684");
  int di[]={0,0,-1,1};
  int dj[]={-1,1,0,0};
  set<pair<int,Table> > waiting;  //待扩展
  map<Table,int> steps;           //已知最少步数
  steps[from]=0;
  waiting.insert(make_pair(guessCost(from,aim),from));
  while(!waiting.empty()){
    Table now=waiting.begin()->second;
    waiting.erase(waiting.begin());
    int used=steps[now];
    if(now==aim){ cout<<used<<endl; break; }
    Coord hole=whereIs(now,0);
    for(int t=0;t<4;++t){
      int i=hole.first+di[t];
      int j=hole.second+dj[t];
      if(i>=0&&i<3&&j>=0&&j<3){
        Table nxt=now;
        swap(nxt[i][j],nxt[hole.first][hole.second]);
        int left=guessCost(nxt,aim);
        map<Table,int>::iterator old=steps.find(nxt);
        if(old!=steps.end()){
          if(old->second<=used+1) continue;
          waiting.erase(make_pair(old->second+left,nxt));
        }
        steps[nxt]=used+1;
        waiting.insert(make_pair(used+1+left,nxt));
      }
    }
  }
  return 0;
}

//估价
int guessCost(const Table &tb,const Table &aim){
  int all=0;
  for(int gem=0;gem<=8;++gem){
    Coord a=whereIs(tb,gem),b=whereIs(aim,gem);
    all+=abs(a.first-b.first)+abs(a.second-b.second);
  }
  return all;
}

//查坐标
Coord whereIs(const Table &tb,int gem){
  for(int i=0;i<3;++i) for(int j=0;j<3;++j)
    if(tb[i][j]==gem) return make_pair(i,j);
  return make_pair(-1,-1);
}

Table build(const string &digits){
  Table tb(3,vector<int>(3));
  for(int t=0;t<9;++t) tb[t/3][t%3]=digits[t]-'0';
  return tb;
}
