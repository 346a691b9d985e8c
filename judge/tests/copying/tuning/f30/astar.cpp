/* 森林宝石 A*搜索 */
#include <iostream>
#include <vector>
#include <array>
#include <set>
#include <map>
#include <optional>
#include <algorithm>
#include <cstdlib>
using namespace std;

#define LEN 3
#define NUM 9
typedef array<int, NUM> Pan;
const Pan MB = {1,3,5,7,0,2,6,8,4};

set<pair<int, Pan>> biao;  // 待扩展
map<Pan, int> bushu;       // 已知步数

optional<int> sou(const Pan &cs);
void gengxin(const Pan &p, int b);
vector<Pan> kuozhan(const Pan &p);
int guji(const Pan &p);
int zhao(int x, const Pan &p);

void dayin(const Pan &p){
    for(int i=0;i<NUM;i++) cout<<p[i]<<(i%LEN==2?"\n":" ");
}

int main(){
    Pan cs{};
    int i=0;
    while(i<NUM){
        char ch; cin>>ch;
        cs[i++]=ch-'0';
    }
    optional<int> jg=sou(cs);
    cout<<jg.value_or(-1)<<'\n';
    return 0;
}

optional<int> sou(const Pan &cs){
    biao.insert({guji(cs),cs});
    bushu[cs]=0;
    while(biao.size()>0){
        auto tou=biao.begin();
        Pan p=tou->second;
        biao.erase(tou);
        int b=bushu.at(p);
        if(MB!=p){
            vector<Pan> hj=kuozhan(p);
            for(size_t i=0;i<hj.size();i++) gengxin(hj[i],1+b);
        }
        else return b;
    }
    return nullopt;
}

// 有更短的就替换
void gengxin(const Pan &p, int b){
    auto r=bushu.try_emplace(p,b);
    int gj=guji(p);
    if(r.second==false){
        int jiu=r.first->second;
        if(b<jiu){
            r.first->second=b;
            biao.erase({gj+jiu,p});
        }
        else return;
    }
    biao.emplace(gj+b,p);
}

void jiaru(vector<Pan> &v, const Pan &p, int k, int w){
    v.push_back(p);
    Pan &mo=v.back();
    swap(mo[w],mo[k]);
}

vector<Pan> kuozhan(const Pan &p){
    int k=zhao(0,p);
    int lie=k%LEN, hang=k/LEN;
    vector<Pan> v;
    if(0<lie) jiaru(v,p,k,k-1);
    if(LEN-1>lie) jiaru(v,p,k,1+k);
    if(0<hang) jiaru(v,p,k,k-LEN);
    if(LEN-1>hang) jiaru(v,p,k,LEN+k);
    return v;
}

int guji(const Pan &p){
    int x=1, he=0;
    while(x<NUM){
        int m=zhao(x,MB), n=zhao(x,p);
        he=he+abs(m%LEN-n%LEN)+abs(m/LEN-n/LEN);
        x++;
    }
    return he;
}

int zhao(int x, const Pan &p){
    auto w=find(p.begin(),p.end(),x);
    return (int)(w-p.begin());
}
